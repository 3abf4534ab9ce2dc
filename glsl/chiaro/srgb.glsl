// The sRGB transfer function, for textures and framebuffers that OpenGL does not convert itself.
// Values outside 0..1 follow the nearest part of the curve.
#ifndef CHIARO_SRGB_GLSL
#define CHIARO_SRGB_GLSL

#include "chiaro/detail/common.glsl"

float chiaro_linearToSrgb(float value) {
    return value <= 0.0031308f ? 12.92f * value : 1.055f * pow(value, 1.0f / 2.4f) - 0.055f;
}

float chiaro_srgbToLinear(float value) {
    return value <= 0.04045f ? value / 12.92f : pow((value + 0.055f) / 1.055f, 2.4f);
}

vec3 chiaro_linearToSrgb(vec3 color) {
    return vec3(chiaro_linearToSrgb(color.x), chiaro_linearToSrgb(color.y),
                chiaro_linearToSrgb(color.z));
}

vec3 chiaro_srgbToLinear(vec3 color) {
    return vec3(chiaro_srgbToLinear(color.x), chiaro_srgbToLinear(color.y),
                chiaro_srgbToLinear(color.z));
}

#endif
