// Light from the sky and from bounces: the term that chiaro_shadeScene() adds to direct light.
#ifndef CHIARO_INDIRECT_GLSL
#define CHIARO_INDIRECT_GLSL

#include "chiaro/indirect_response.glsl"
#include "chiaro/sky.glsl"

#if defined(CHIARO_BOUNCE) || defined(__cplusplus)
#include "chiaro/bounce.glsl"
#endif

// The probes' light times `gain`, which holds the sky's as far as that gets in, and the open sky
// beyond them.
ChiaroSurroundings chiaro_surroundings(ChiaroMaterial material, ChiaroSurface surface, float gain) {
    bool reflects = chiaro_hasModel(material, CHIARO_MODEL_PBR);
    vec3 axis = surface.normal;
    vec3 mirrored = vec3(0.0f);
    if (reflects && chiaro_hasSky()) {
        axis = chiaro_lobeAxis(surface, material.roughness);
        mirrored = chiaro_skyRadiance(axis, material.roughness);
    }
#if defined(CHIARO_BOUNCE) || defined(__cplusplus)
    ChiaroFieldPoint point = chiaro_fieldPoint(surface);
    vec3 diffuse = chiaro_fieldLight(point, surface.normal);
    vec3 specular = diffuse;
    // The field is so blurred that its direction does not show in a dielectric's few percent.
    if (reflects && material.metallic > 0.0f) {
        vec3 along = chiaro_unit(chiaro_lobeAxis(surface, material.roughness));
        specular = mix(diffuse, chiaro_fieldLight(point, along),
                       chiaro_saturate(4.0f * material.metallic));
    }
    if (reflects && chiaro_hasSky()) {
        specular = mix(specular, mirrored, chiaro_openSky(point, chiaro_unit(axis)));
    }
    ChiaroSurroundings around = chiaro_surroundings(diffuse * gain, specular * gain);
    if (point.coverage < 1.0f) {
        around.diffuse = mix(chiaro_skyDiffuse(surface.normal), around.diffuse, point.coverage);
        around.specular = mix(mirrored, around.specular, point.coverage);
    }
    return around;
#else
    return chiaro_surroundings(chiaro_skyDiffuse(surface.normal), mirrored);
#endif
}

ChiaroSurroundings chiaro_surroundings(ChiaroMaterial material, ChiaroSurface surface) {
#if defined(CHIARO_BOUNCE) || defined(__cplusplus)
    return chiaro_surroundings(material, surface, chiaro_bounce.intensity);
#else
    return chiaro_surroundings(material, surface, 1.0f);
#endif
}

vec3 chiaro_indirect(ChiaroMaterial material, ChiaroSurface surface) {
    return chiaro_indirect(material, surface, chiaro_surroundings(material, surface));
}

#endif
