// Blends the probes' light into one texel of the field, with the weights of field_weigh.frag.
uniform usampler3D blends;
uniform sampler2D lights;
uniform ivec3 nextBlock; // in texels

out vec4 light;

void main() {
    int block = int(dot(vec3(thisTexel()) + 0.5, sign(vec3(nextBlock))) / length(vec3(nextBlock)));
    uvec4 blend = texelFetch(blends, thisTexel() - block * nextBlock, 0);
    light = vec4(0);
    float sum = 1e-9;
    for (int i = 0; i < 8; ++i) {
        float weight = float((blend[i / 4] >> byteShifts[i % 4]) & 255u);
        ivec2 tile = ivec2(blend.z & 0xffffu, blend.z >> 16) + tileOf(cornerOf(i));
        tile.x = tile.x * CHIARO_LIGHT_BLOCKS + block;
        light += texelFetch(lights, tile, 0) * weight;
        sum += weight;
    }
    light = nearestHalfFloat(light / sum);
}
