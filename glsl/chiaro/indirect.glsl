// Light from the sky and from bounces: the term that chiaro_shadeScene() adds to direct light.
#ifndef CHIARO_INDIRECT_GLSL
#define CHIARO_INDIRECT_GLSL

#include "chiaro/indirect_response.glsl"
#include "chiaro/sky.glsl"

#if defined(CHIARO_BOUNCE) || defined(__cplusplus)
#include "chiaro/bounce.glsl"
#endif

// The probes' light, which holds the sky's as far as that gets in, and the open sky beyond them.
// `gain` multiplies the former. `mirror` is how far the specular light is that along the reflection
// rather than the diffuse light again, which saves looking it up.
ChiaroSurroundings chiaro_surroundings(ChiaroSurface surface, float roughness, float mirror,
                                       float gain) {
    vec3 axis = surface.normal;
    vec3 mirrored = vec3(0.0f);
    if (mirror > 0.0f) {
        axis = chiaro_lobeAxis(surface, roughness);
        mirrored = chiaro_skyRadiance(axis, roughness);
    }
#if defined(CHIARO_BOUNCE) || defined(__cplusplus)
    ChiaroProbeLight probes = chiaro_probeLight(surface, axis, mirror > 0.0f);
    ChiaroSurroundings around = chiaro_surroundings(probes.diffuse * gain, probes.diffuse * gain);
    if (mirror > 0.0f) {
        around.specular =
            mix(around.diffuse, mix(probes.specular, mirrored, probes.openSky) * gain, mirror);
    }
    if (probes.coverage < 1.0f) {
        around.diffuse = mix(chiaro_skyDiffuse(surface.normal), around.diffuse, probes.coverage);
        around.specular = mix(mirrored, around.specular, probes.coverage);
    }
    return around;
#else
    return chiaro_surroundings(chiaro_skyDiffuse(surface.normal), mirrored);
#endif
}

ChiaroSurroundings chiaro_surroundings(ChiaroMaterial material, ChiaroSurface surface) {
#if defined(CHIARO_BOUNCE) || defined(__cplusplus)
    float gain = chiaro_bounce.intensity;
#else
    float gain = 1.0f;
#endif
    // What probes hold is so blurred that its direction does not show in a dielectric's few percent.
    float mirror = chiaro_hasSky() ? 1.0f : chiaro_saturate(4.0f * material.metallic);
    return chiaro_surroundings(surface, material.roughness,
                               chiaro_hasModel(material, CHIARO_MODEL_PBR) ? mirror : 0.0f, gain);
}

vec3 chiaro_indirect(ChiaroMaterial material, ChiaroSurface surface) {
    return chiaro_indirect(material, surface, chiaro_surroundings(material, surface));
}

#endif
