// Looks up the sky that gl::Sky has bound. With that feature off, the sky is black.
#ifndef CHIARO_DETAIL_INDIRECT_SKY_GLSL
#define CHIARO_DETAIL_INDIRECT_SKY_GLSL

#include "chiaro/detail/common.glsl"

// C++ has every feature, and one that is off gives no light.
#if defined(CHIARO_SKY) || defined(__cplusplus)

#include "chiaro/detail/indirect/sky_maps.glsl"

#ifndef __cplusplus
bool chiaro_hasSky() {
    return true;
}
#endif

// What a mirror of this roughness shows of the sky in a direction of any length. With roughness 0
// it draws the background.
vec3 chiaro_skyRadiance(vec3 direction, float roughness) {
    vec2 point = chiaro_skyPoint(direction);
    float level = chiaro_saturate(roughness) * float(CHIARO_SKY_MAPS - 1);
    int sharper = int(min(level, float(CHIARO_SKY_MAPS - 2)));
    return mat3(chiaro_sky.colors) * mix(chiaro_skyMap(sharper, point),
                                         chiaro_skyMap(sharper + 1, point), level - float(sharper));
}

// What a white matt surface in the open shows: irradiance over pi.
vec3 chiaro_skyDiffuse(vec3 normal) {
    return mat3(chiaro_sky.colors) * chiaro_skyMap(CHIARO_SKY_MAPS - 1, chiaro_skyPoint(normal));
}

#else

bool chiaro_hasSky() {
    return false;
}

vec3 chiaro_skyRadiance(vec3 direction, float roughness) {
    return vec3(0.0f);
}

vec3 chiaro_skyDiffuse(vec3 normal) {
    return vec3(0.0f);
}

#endif

#endif
