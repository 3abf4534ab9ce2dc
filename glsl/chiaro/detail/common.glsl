// Arithmetic that the formulas share, defined wherever the built-in functions are not.
#ifndef CHIARO_DETAIL_COMMON_GLSL
#define CHIARO_DETAIL_COMMON_GLSL

#include "chiaro/types.glsl"

#define CHIARO_PI 3.14159265f

// Goes before a block or a sampler. Vulkan needs the number; in OpenGL, attach() sets it.
#ifdef VULKAN
#define CHIARO_BINDING(number) layout(binding = number)
#else
#define CHIARO_BINDING(number)
#endif

float chiaro_saturate(float x) {
    return clamp(x, 0.0f, 1.0f);
}

float chiaro_lengthSquared(vec3 v) {
    return dot(v, v);
}

// Never quite 0, and at no cost: the floor rides on the first multiply-add, where the abs()
// stops compilers from moving it.
float chiaro_safeLengthSquared(vec3 v) {
    return v.z * v.z + (v.y * v.y + abs(v.x * v.x + 1e-36f));
}

// normalize() that leaves a zero vector zero.
vec3 chiaro_unit(vec3 v) {
    return v * inversesqrt(chiaro_safeLengthSquared(v));
}

// chiaro_unit() for lengths whose square a float cannot hold.
vec3 chiaro_unitOfAnyLength(vec3 v) {
    return chiaro_unit(v / max(max(abs(v.x), abs(v.y)), max(abs(v.z), 1e-36f)));
}

// The error of a position that has been through a matrix: two to four units in its last place.
float chiaro_rounding(vec3 position) {
    return 2.4e-7f * max(max(abs(position.x), abs(position.y)), abs(position.z));
}

// max(cosine, 0)^exponent with 0^0 = 1. GLSL leaves pow() undefined at 0^0 and below a base of 0.
float chiaro_lobe(float cosine, float exponent) {
    return pow(max(chiaro_saturate(cosine), exponent > 0.0f ? 0.0f : 1.0f), max(exponent, 1e-30f));
}

#endif
