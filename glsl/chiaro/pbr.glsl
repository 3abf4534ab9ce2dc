// The metallic-roughness BRDF of glTF 2.0, appendix B, times n.l.
#ifndef CHIARO_PBR_GLSL
#define CHIARO_PBR_GLSL

#include "chiaro/response.glsl"

// A punctual light in a perfect mirror is infinitely small and bright.
#define CHIARO_LEAST_ROUGHNESS 0.045f

// What a dielectric of refractive index 1.5 reflects head on.
#define CHIARO_DIELECTRIC_REFLECTANCE 0.04f

// The factor of the diffuse response that is the same for every light; chiaro_tint() applies it.
vec3 chiaro_pbrDiffuseColor(ChiaroMaterial material) {
    float share = (1.0f - material.metallic) * (1.0f - CHIARO_DIELECTRIC_REFLECTANCE);
    return material.diffuse * (share / CHIARO_PI);
}

// Fresnel reflectance head on, F0.
vec3 chiaro_pbrReflectance(ChiaroMaterial material) {
    return mix(vec3(CHIARO_DIELECTRIC_REFLECTANCE), material.diffuse, material.metallic);
}

// One direction's part in Smith's height-correlated masking function for GGX.
float chiaro_smithRoot(float cosine, float alphaSquared) {
    return sqrt(alphaSquared + (1.0f - alphaSquared) * cosine * cosine);
}

// What is the same for every light at a point. Drivers do not lift it out of a loop by themselves.
struct ChiaroPbrTerms {
    vec3 reflectance;
    float alphaSquared;
    float eyeCosine;
    vec2 eyeMasking; // the eye's two parts of the masking term, over the constant factors of D V
};

ChiaroPbrTerms chiaro_pbrTerms(ChiaroMaterial material, ChiaroSurface surface) {
    float roughness = max(material.roughness, CHIARO_LEAST_ROUGHNESS);
    ChiaroPbrTerms terms;
    terms.reflectance = chiaro_pbrReflectance(material);
    terms.alphaSquared = (roughness * roughness) * (roughness * roughness);
    terms.eyeCosine = dot(surface.normal, surface.toEye);
    terms.eyeMasking =
        vec2(abs(terms.eyeCosine), chiaro_smithRoot(terms.eyeCosine, terms.alphaSquared)) *
        (2.0f * CHIARO_PI / terms.alphaSquared);
    return terms;
}

ChiaroResponse chiaro_pbr(ChiaroPbrTerms terms, ChiaroSurface surface, vec3 toLight) {
    float lightCosine = max(dot(surface.normal, toLight), 0.0f);

    // The half vector stays unnormalised: its length cancels in D and is twice v.h. Its part along
    // the surface stands in for 1 - (n.h)^2, which loses every digit at low roughness.
    float height = lightCosine + terms.eyeCosine;
    float sidewaysSquared = chiaro_lengthSquared(toLight + surface.toEye - surface.normal * height);
    float lengthSquared = sidewaysSquared + height * height;
    float spread = sidewaysSquared + terms.alphaSquared * (height * height);

    // D V n.l in one division.
    float masking =
        dot(terms.eyeMasking, vec2(chiaro_smithRoot(lightCosine, terms.alphaSquared), lightCosine));
    float lobe = height > CHIARO_LEAST_HALF_HEIGHT
                     ? lightCosine * lengthSquared * lengthSquared / (spread * spread * masking)
                     : 0.0f;

    float grazing = chiaro_saturate(1.0f - 0.5f * sqrt(lengthSquared));
    float schlick = (grazing * grazing) * (grazing * grazing) * grazing;
    float white = lobe * schlick;
    return chiaro_response(vec3(lightCosine - lightCosine * schlick),
                           terms.reflectance * (lobe - white) + white);
}

ChiaroResponse chiaro_pbr(ChiaroMaterial material, ChiaroSurface surface, vec3 toLight) {
    return chiaro_pbr(chiaro_pbrTerms(material, surface), surface, toLight);
}

#endif
