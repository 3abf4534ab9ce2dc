// What every reflection model returns, and the geometry that several of them need.
#ifndef CHIARO_RESPONSE_GLSL
#define CHIARO_RESPONSE_GLSL

#include "chiaro/common.glsl"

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
