// Light from the sky and from bounces: the term that chiaro_shadeScene() adds to direct light.
#ifndef CHIARO_INDIRECT_GLSL
#define CHIARO_INDIRECT_GLSL

#include "chiaro/indirect_response.glsl"

// C++ has every feature, and one that is off gives no light.
#if defined(CHIARO_SKY) || defined(__cplusplus)
#include "chiaro/sky.glsl"
#else
vec3 chiaro_skyRadiance(vec3 direction, float roughness) {
    return vec3(0.0f);
}

vec3 chiaro_skyDiffuse(vec3 normal) {
    return vec3(0.0f);
}
#endif

ChiaroSurroundings chiaro_surroundings(ChiaroMaterial material, ChiaroSurface surface) {
    vec3 axis = chiaro_lobeAxis(surface, material.roughness);
    bool reflects = chiaro_hasModel(material, CHIARO_MODEL_PBR);
    return chiaro_surroundings(chiaro_skyDiffuse(surface.normal),
                               reflects ? chiaro_skyRadiance(axis, material.roughness) : vec3(0.0f));
}

vec3 chiaro_indirect(ChiaroMaterial material, ChiaroSurface surface) {
    return chiaro_indirect(material, surface, chiaro_surroundings(material, surface));
}

#endif
