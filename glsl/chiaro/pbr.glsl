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

// 2 cosine / G1 of Smith's masking function for GGX.
float chiaro_smithDivisor(float cosine, float alphaSquared) {
    return cosine + sqrt(alphaSquared + (1.0f - alphaSquared) * cosine * cosine);
}

ChiaroResponse chiaro_pbr(ChiaroMaterial material, ChiaroSurface surface, vec3 toLight) {
    float roughness = max(material.roughness, CHIARO_LEAST_ROUGHNESS);
    float alphaSquared = (roughness * roughness) * (roughness * roughness);
    float lightCosine = max(dot(surface.normal, toLight), 0.0f);
    float eyeCosine = abs(dot(surface.normal, surface.toEye));

    // The half vector stays unnormalised: its length cancels in D and is twice v.h. Its part along
    // the surface stands in for 1 - (n.h)^2, which loses every digit at low roughness.
    vec3 halfway = toLight + surface.toEye;
    float height = dot(surface.normal, halfway);
    float sidewaysSquared = chiaro_lengthSquared(halfway - surface.normal * height);
    float lengthSquared = sidewaysSquared + height * height;
    float spread = sidewaysSquared + alphaSquared * (height * height);

    // D V n.l in one division.
    float perPixel = alphaSquared / (CHIARO_PI * chiaro_smithDivisor(eyeCosine, alphaSquared));
    float divisor = spread * spread * chiaro_smithDivisor(lightCosine, alphaSquared);
    float lobe = height > CHIARO_LEAST_HALF_HEIGHT
                     ? perPixel * lightCosine * lengthSquared * lengthSquared / divisor
                     : 0.0f;

    float grazing = chiaro_saturate(1.0f - 0.5f * sqrt(lengthSquared));
    float schlick = (grazing * grazing) * (grazing * grazing) * grazing;
    float white = lobe * schlick;
    return chiaro_response(vec3(lightCosine - lightCosine * schlick),
                           chiaro_pbrReflectance(material) * (lobe - white) + white);
}

#endif
