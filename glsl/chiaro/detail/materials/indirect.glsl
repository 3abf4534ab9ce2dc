// What a material makes of light that comes from all around.
#ifndef CHIARO_DETAIL_MATERIALS_INDIRECT_GLSL
#define CHIARO_DETAIL_MATERIALS_INDIRECT_GLSL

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

// The roughness at which surroundings are read: wider where a pixel holds many normals.
float chiaro_lobeRoughness(ChiaroMaterial material, ChiaroSurface surface) {
    return surface.normalSpread > 0.0f
               ? sqrt(sqrt(chiaro_alphaSquared(material.roughness, surface)))
               : material.roughness;
}

// The middle of the reflection lobe, which leans from the mirror direction to the normal as it
// widens. Not of unit length.
vec3 chiaro_lobeAxis(ChiaroSurface surface, float roughness) {
    float alpha = roughness * roughness;
    vec3 axis = mix(surface.normal, reflect(-surface.toEye, surface.normal),
                    (1.0f - alpha) * (sqrt(chiaro_saturate(1.0f - alpha)) + alpha));
    if (chiaro_isBumped(surface)) {
        // What a bump sends into the surface is mirrored out again, and clears it by the lobe's
        // width. That shrinks with the bump, so a flat normal map changes nothing.
        float height = dot(axis, surface.geometricNormal);
        float least = min(0.1f + 3.0f * alpha, length(surface.normal - surface.geometricNormal));
        axis += surface.geometricNormal * (max(abs(height), least) - height);
    }
    return axis;
}

// Two integrals over the GGX lobe of chiaro_pbr(), fitted to within 7% and 0.025. The first is what
// a white metal loses among its facets for each unit that it reflects.
float chiaro_lobeLoss(float eyeCosine, float alpha) {
    float masked = 0.236f / (0.415f * alpha * alpha + eyeCosine * eyeCosine + 1e-9f);
    return alpha * eyeCosine * max(alpha * (1.956f + 0.438f * alpha) - 0.241f + masked, 0.0f);
}

// The second is the mean weight of the white in Schlick's Fresnel term.
float chiaro_lobeWhiteness(float eyeCosine, float alpha) {
    float grazing = 1.0f - eyeCosine;
    float schlick = (grazing * grazing) * (grazing * grazing) * grazing;
    float blur = alpha * (schlick * (8.45f * schlick + 2.49f) + 54.4f * alpha);
    return chiaro_saturate((schlick + 1.239f * alpha * (grazing * grazing)) / (1.0f + blur));
}

// The light sent to the eye. In surroundings of 1 it is the albedo, and 1 for white in every model.
vec3 chiaro_indirect(ChiaroMaterial material, ChiaroSurface surface, ChiaroSurroundings around) {
    if (!chiaro_hasModel(material, CHIARO_MODEL_PBR)) {
        return material.diffuse * around.diffuse * material.occlusion;
    }
    float eyeCosine = chiaro_saturate(abs(dot(surface.normal, surface.toEye)));
    float alpha = material.roughness * material.roughness;
    float loss = chiaro_lobeLoss(eyeCosine, alpha);
    float whiteness = chiaro_lobeWhiteness(eyeCosine, alpha);
    float kept = 1.0f / (1.0f + loss);

    // A dielectric's base gets whatever its coat does not reflect.
    float coat = mix(CHIARO_DIELECTRIC_REFLECTANCE, 1.0f, whiteness) * kept;
    vec3 light = mix(material.diffuse * around.diffuse, around.specular, coat);

    // What a metal's lobe loses meets another facet, which reflects the mean Fresnel term of it,
    // and so on: a geometric series that sums to 1 for white.
    if (material.metallic > 0.0f) {
        vec3 fresnel = mix(material.diffuse, vec3(1.0f), whiteness);
        vec3 absorbed = max(1.0f - material.diffuse, 0.0f) * (20.0f / 21.0f);
        vec3 again = 1.0f / (1.0f + loss * absorbed) - kept;
        light = mix(light, fresnel * (kept * around.specular + again * around.diffuse),
                    material.metallic);
    }
    return light * material.occlusion;
}

#endif
