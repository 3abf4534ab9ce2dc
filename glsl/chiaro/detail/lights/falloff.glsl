// How a light weakens with distance.
#ifndef CHIARO_DETAIL_LIGHTS_FALLOFF_GLSL
#define CHIARO_DETAIL_LIGHTS_FALLOFF_GLSL

#include "chiaro/detail/common.glsl"

// The share of a light left at this distance: 1 at the light, 0 past its range.
// The quartic is the one that KHR_lights_punctual recommends.
float chiaro_rangeWindow(float distanceSquared, float rangeSquared, int fade) {
    float ratioSquared = distanceSquared / rangeSquared;
    float window = chiaro_saturate(1.0f - ratioSquared * ratioSquared);
    float hard = distanceSquared <= rangeSquared ? 1.0f : 0.0f;
    return fade == CHIARO_FADE_HARD ? hard : window * (fade == CHIARO_FADE_GLTF ? 1.0f : window);
}

// OpenGL 2.1, section 2.14.1. The floor keeps a light that touches the surface finite.
float chiaro_attenuation(float distanceSquared, vec3 coefficients) {
    float divisor = coefficients.x + coefficients.z * distanceSquared;
    if (coefficients.y > 0.0f) {
        divisor += coefficients.y * sqrt(distanceSquared);
    }
    return 1.0f / max(divisor, 1e-12f);
}

// The two together at their defaults, in fewer steps.
float chiaro_plainFalloff(float distanceSquared, float perDistance, float rangeSquared) {
    float root = chiaro_rangeWindow(distanceSquared, rangeSquared, CHIARO_FADE_GLTF) *
                 min(perDistance, 1e6f);
    return root * root;
}

#endif
