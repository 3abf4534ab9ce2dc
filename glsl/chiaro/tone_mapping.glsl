// Brings linear light into the 0..1 of a display. What comes out is still linear: see srgb.glsl.
#ifndef CHIARO_TONE_MAPPING_GLSL
#define CHIARO_TONE_MAPPING_GLSL

#include "chiaro/detail/common.glsl"

// Each stop doubles the brightness.
vec3 chiaro_expose(vec3 color, float stops) {
    return color * exp2(stops);
}

// The stops of a camera at this exposure value, for a scene in candela and lux. Its sensor
// saturates at a luminance of 1.2 * 2^ev100.
float chiaro_stopsAtEv100(float ev100) {
    return -(ev100 + log2(1.2f));
}

// Khronos PBR Neutral, from its specification: base colours come through as they are, less the 4%
// that a dielectric's highlight adds, and only what is brighter is compressed towards white.
vec3 chiaro_toneMapNeutral(vec3 color) {
    const float reflectance = 0.04f;
    const float knee = 0.8f - reflectance;
    const float whitening = 0.15f;

    vec3 bounded = clamp(color, 0.0f, 1e30f);
    float toe = min(min(bounded.x, bounded.y), min(bounded.z, 2.0f * reflectance));
    vec3 lowered = bounded - toe + toe * toe / (4.0f * reflectance);
    float brightest = max(max(lowered.x, lowered.y), lowered.z);
    if (brightest <= knee) {
        return lowered;
    }
    float shown = 1.0f - (1.0f - knee) * (1.0f - knee) / (brightest + 1.0f - 2.0f * knee);
    float saturation = 1.0f / (whitening * (brightest - shown) + 1.0f);
    return (1.0f - (1.0f - lowered / brightest) * saturation) * shown;
}

// Narkowicz's rational fit to the ACES film curve, a channel at a time: more contrast, and hues
// drift as they brighten. It reaches white at 7.24.
vec3 chiaro_toneMapAces(vec3 color) {
    vec3 x = clamp(color, 0.0f, 8.0f);
    return min(x * (2.51f * x + 0.03f) / (x * (2.43f * x + 0.59f) + 0.14f), 1.0f);
}

#endif
