// What a material makes of light that comes from all around.
#ifndef CHIARO_INDIRECT_RESPONSE_GLSL
#define CHIARO_INDIRECT_RESPONSE_GLSL

#include "chiaro/lighting.glsl"

// The mean radiance that reaches a surface, weighted in two ways.
struct ChiaroSurroundings {
    vec3 diffuse;  // by the cosine to the normal: irradiance over pi
    vec3 specular; // by the reflection lobe; only Pbr reads it
};

ChiaroSurroundings chiaro_surroundings(vec3 diffuse, vec3 specular) {
    ChiaroSurroundings around;
    around.diffuse = diffuse;
    around.specular = specular;
    return around;
}

// The middle of the reflection lobe, which leans from the mirror direction to the normal as it
// widens. Not of unit length.
vec3 chiaro_lobeAxis(ChiaroSurface surface, float roughness) {
    float alpha = roughness * roughness;
    return mix(surface.normal, reflect(-surface.toEye, surface.normal),
               (1.0f - alpha) * (sqrt(chiaro_saturate(1.0f - alpha)) + alpha));
}

// Two integrals over the GGX lobe of chiaro_pbr(), fitted to within 7% and 0.025: the albedo of
// a white metal, and the mean weight of the white in Schlick's Fresnel term.
vec2 chiaro_lobeIntegrals(float eyeCosine, float roughness) {
    float alpha = roughness * roughness;
    float masked = 0.236f / max(0.415f * alpha * alpha + eyeCosine * eyeCosine, 1e-9f);
    float lost = alpha * eyeCosine * (alpha * (1.956f + 0.438f * alpha) - 0.241f + masked);
    float grazing = 1.0f - eyeCosine;
    float schlick = (grazing * grazing) * (grazing * grazing) * grazing;
    float blur = alpha * (schlick * (8.45f * schlick + 2.49f) + 54.4f * alpha);
    return vec2(1.0f / (1.0f + max(lost, 0.0f)),
                chiaro_saturate((schlick + 1.239f * alpha * grazing * grazing) / (1.0f + blur)));
}

// What a rough mirror reflects once, by the lobe.
vec3 chiaro_scatteredOnce(vec3 reflectance, vec2 integrals) {
    return mix(reflectance, vec3(1.0f), integrals.y) * integrals.x;
}

// What it reflects in all. Light that the lobe loses meets another facet, which reflects the mean
// Fresnel term of it, and so on: a geometric series that sums to 1 for white.
vec3 chiaro_scatteredInAll(vec3 reflectance, vec2 integrals) {
    vec3 meanFresnel = min(mix(reflectance, vec3(1.0f), 1.0f / 21.0f), vec3(1.0f));
    return chiaro_scatteredOnce(reflectance, integrals) /
           (1.0f - meanFresnel * (1.0f - integrals.x));
}

// The light sent to the eye. In surroundings of 1 it is the albedo, and 1 for white in every model.
vec3 chiaro_indirect(ChiaroMaterial material, ChiaroSurface surface, ChiaroSurroundings around) {
    if (!chiaro_hasModel(material, CHIARO_MODEL_PBR)) {
        return material.diffuse * around.diffuse * material.occlusion;
    }
    float eyeCosine = min(abs(dot(surface.normal, surface.toEye)), 1.0f);
    vec2 integrals = chiaro_lobeIntegrals(eyeCosine, material.roughness);

    // A dielectric's base gets whatever its coat lets through.
    float coat = chiaro_scatteredInAll(vec3(CHIARO_DIELECTRIC_REFLECTANCE), integrals).x;
    vec3 albedo = mix(material.diffuse * (1.0f - coat) + coat,
                      chiaro_scatteredInAll(material.diffuse, integrals), material.metallic);
    vec3 once = chiaro_scatteredOnce(chiaro_pbrReflectance(material), integrals);
    return (once * around.specular + max(albedo - once, vec3(0.0f)) * around.diffuse) *
           material.occlusion;
}

#endif
