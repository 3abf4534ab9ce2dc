// A colour scale for counts.
#ifndef CHIARO_HEAT_GLSL
#define CHIARO_HEAT_GLSL

#include "chiaro/srgb.glsl"

// Linear. It passes black, violet, blue, teal, green, yellow, red and white at 0, 1, 2, 4 ... 64.
vec3 chiaro_heat(float count) {
    float stop = count < 1.0f ? count : log2(count) + 1.0f;
    vec3 heat = vec3(0.04f, 0.04f, 0.1f);
    heat = mix(heat, vec3(0.16f, 0.14f, 0.5f), chiaro_saturate(stop));
    heat = mix(heat, vec3(0.13f, 0.42f, 0.75f), chiaro_saturate(stop - 1.0f));
    heat = mix(heat, vec3(0.1f, 0.68f, 0.6f), chiaro_saturate(stop - 2.0f));
    heat = mix(heat, vec3(0.55f, 0.82f, 0.25f), chiaro_saturate(stop - 3.0f));
    heat = mix(heat, vec3(0.98f, 0.8f, 0.15f), chiaro_saturate(stop - 4.0f));
    heat = mix(heat, vec3(0.95f, 0.35f, 0.12f), chiaro_saturate(stop - 5.0f));
    heat = mix(heat, vec3(1.0f, 0.9f, 0.9f), chiaro_saturate(stop - 6.0f));
    return chiaro_srgbToLinear(heat);
}

#endif
