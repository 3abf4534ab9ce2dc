// Light from the sky and from bounces: the term that chiaro_shadeScene() adds to direct light.
#ifndef CHIARO_DETAIL_INDIRECT_SURROUNDINGS_GLSL
#define CHIARO_DETAIL_INDIRECT_SURROUNDINGS_GLSL

#include "chiaro/detail/indirect/bounce.glsl"
#include "chiaro/detail/materials/indirect.glsl"
#include "chiaro/detail/indirect/sky.glsl"

// The sky as far as a surface sees it, blurred for this roughness.
ChiaroSurroundings chiaro_openSurroundings(ChiaroSurface surface, bool reflects, float roughness) {
    ChiaroSurroundings sky = chiaro_surroundings(chiaro_skyDiffuse(surface.normal), vec3(0.0f));
    if (reflects && chiaro_hasSky()) {
        sky.specular = chiaro_skyRadiance(chiaro_lobeAxis(surface, roughness), roughness);
    }
    if (chiaro_isBumped(surface)) {
        // As for one light, a bump's gain is bounded. A lobe gathers that into its own small area.
        vec3 most = CHIARO_MOST_BUMP_GAIN * chiaro_skyDiffuse(surface.geometricNormal);
        float alpha = roughness * roughness;
        sky.diffuse = min(sky.diffuse, most);
        sky.specular = min(sky.specular, most / max(alpha * alpha, 1e-6f));
    }
    return sky;
}

// The probes' light times `gain`, which holds the sky's as far as that gets in, and the open sky
// beyond them.
ChiaroSurroundings chiaro_surroundings(ChiaroMaterial material, ChiaroSurface surface, float gain) {
    bool reflects = chiaro_hasModel(material, CHIARO_MODEL_PBR);
    float roughness = chiaro_lobeRoughness(material, surface);
    ChiaroSurroundings sky = chiaro_openSurroundings(surface, reflects, roughness);
#if defined(CHIARO_BOUNCE) || defined(__cplusplus)
    ChiaroFieldPoint point = chiaro_fieldPoint(surface);
    vec3 along = chiaro_unit(chiaro_lobeAxis(surface, roughness));
    vec3 diffuse = chiaro_fieldLight(point, surface.normal);
    vec3 specular = diffuse;
    // The field is so blurred that its direction does not show in a dielectric's few percent.
    if (reflects && material.metallic > 0.0f) {
        specular = mix(diffuse, chiaro_fieldLight(point, along),
                       chiaro_saturate(4.0f * material.metallic));
    }
    if (reflects && chiaro_hasSky()) {
        specular = mix(specular, sky.specular, chiaro_openSky(point, along));
    }
    ChiaroSurroundings around = chiaro_surroundings(diffuse * gain, specular * gain);
    if (point.coverage < 1.0f) {
        around.diffuse = mix(sky.diffuse, around.diffuse, point.coverage);
        around.specular = mix(sky.specular, around.specular, point.coverage);
    }
    return around;
#else
    return sky;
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
