// What stands between a point and one light, and the light that passes through it.
#ifndef CHIARO_SHADOW_GLSL
#define CHIARO_SHADOW_GLSL

#include "chiaro/lighting.glsl"

#ifndef __cplusplus
// chiaro::Shadow documents the fields.
struct ChiaroShadow {
    float visibility;
    float thickness;
    float transmittance;
    float texelSize;
    float map;
};
#endif

// What a light has where it has no map.
ChiaroShadow chiaro_noShadow(float visibility) {
    ChiaroShadow shadow;
    shadow.visibility = visibility;
    shadow.thickness = 0.0f;
    shadow.transmittance = 0.0f;
    shadow.texelSize = 0.0f;
    shadow.map = -1.0f;
    return shadow;
}

bool chiaro_transmits(ChiaroMaterial material) {
    return material.transmission != vec3(0.0f);
}

// chiaro_isTwoSided() for a material that may glow from behind.
bool chiaro_isReachedFromBehind(ChiaroMaterial material) {
    return chiaro_transmits(material) || chiaro_isTwoSided(material);
}

// Light from behind a surface that leaves its front, evenly in all directions, if none is absorbed.
vec3 chiaro_transmit(ChiaroMaterial material, ChiaroSurface surface, ChiaroArrival arrival) {
    float scale = chiaro_hasModel(material, CHIARO_MODEL_PBR) ? 1.0f / CHIARO_PI : 1.0f;
    return arrival.diffuse * material.transmission *
           (scale * max(-dot(surface.normal, arrival.toLight), 0.0f));
}

#endif
