// What every reflection model returns, and the geometry that several of them need.
#ifndef CHIARO_DETAIL_MATERIALS_RESPONSE_GLSL
#define CHIARO_DETAIL_MATERIALS_RESPONSE_GLSL

#include "chiaro/surface.glsl"

// With n.(l + v) below this, l + v may be nothing but rounding, so there is no half vector.
#define CHIARO_LEAST_HALF_HEIGHT 1e-5f

// A response that a cast shadow removes entirely.
ChiaroResponse chiaro_response(vec3 diffuse, vec3 specular) {
    ChiaroResponse response;
    response.diffuse = diffuse;
    response.specular = specular;
    response.shadowed = vec3(0.0f);
    return response;
}

// n.l, and 0 for a light behind the surface.
float chiaro_lightCosine(ChiaroSurface surface, vec3 toLight) {
    return chiaro_saturate(dot(surface.normal, toLight));
}

// A bump takes at most this many times the light that the surface under it does, so none once the
// light has set. Bumps shade each other before that.
#define CHIARO_MOST_BUMP_GAIN 3.0f

// Fades a bumped surface's response as the light sets, by the cubic of Chiang et al. 2019.
ChiaroResponse chiaro_aboveHorizon(ChiaroResponse response, ChiaroSurface surface, vec3 toLight,
                                   float lightCosine) {
    if (chiaro_isBumped(surface)) {
        float most = CHIARO_MOST_BUMP_GAIN * dot(surface.geometricNormal, toLight);
        float ratio = chiaro_saturate(most / max(lightCosine, 1e-9f));
        float share = ratio + ratio * ratio * (1.0f - ratio);
        response.diffuse *= share;
        response.specular *= share;
    }
    return response;
}

// n.l, negative behind the surface, and no more than a bump can take.
float chiaro_signedCosine(ChiaroSurface surface, vec3 toLight) {
    float cosine = dot(surface.normal, toLight);
    if (chiaro_isBumped(surface)) {
        float geometric = dot(surface.geometricNormal, toLight);
        cosine = min(cosine, max(CHIARO_MOST_BUMP_GAIN * geometric, geometric));
    }
    return cosine;
}

// n.h for the unit vector h halfway between light and eye; 0 if it lies under the surface.
float chiaro_halfCosine(ChiaroSurface surface, vec3 toLight, float lightCosine) {
    float height = lightCosine + dot(surface.normal, surface.toEye);
    float perLength = inversesqrt(chiaro_safeLengthSquared(toLight + surface.toEye));
    return height * perLength * step(CHIARO_LEAST_HALF_HEIGHT, height);
}

float chiaro_halfCosine(ChiaroSurface surface, vec3 toLight) {
    return chiaro_halfCosine(surface, toLight, dot(surface.normal, toLight));
}

#endif
