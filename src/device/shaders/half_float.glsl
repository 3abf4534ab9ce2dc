// Drivers may truncate what they store as a half float, which loses a little light each time.
vec4 nearestHalfFloat(vec4 value) {
    return uintBitsToFloat((floatBitsToUint(min(value, 65504.0)) + 0x1000u) & ~0x1fffu);
}
