// The metallic-roughness BRDF of glTF 2.0, appendix B, times n.l.
#ifndef CHIARO_DETAIL_MATERIALS_PBR_GLSL
#define CHIARO_DETAIL_MATERIALS_PBR_GLSL

#include "chiaro/detail/materials/response.glsl"

// A punctual light in a perfect mirror is infinitely small and bright.
#define CHIARO_LEAST_ROUGHNESS 0.045f

// What a dielectric of refractive index 1.5 reflects head on.
#define CHIARO_DIELECTRIC_REFLECTANCE 0.04f

// The factor of the diffuse response that is the same for every light; chiaro_tint() applies it.
vec3 chiaro_pbrDiffuseColor(ChiaroMaterial material) {
    float share = (1.0f - CHIARO_DIELECTRIC_REFLECTANCE) / CHIARO_PI;
    return material.diffuse * (share - share * material.metallic);
}

// Fresnel reflectance head on, F0.
vec3 chiaro_pbrReflectance(ChiaroMaterial material) {
    return mix(vec3(CHIARO_DIELECTRIC_REFLECTANCE), material.diffuse, material.metallic);
}

// GGX's alpha squared, widened by the spread of the normal so that no highlight is small enough to
// fall between pixels (Kaplanyan et al. 2016). The cap keeps outlines from turning matt.
float chiaro_alphaSquared(float roughness, ChiaroSurface surface) {
    float alpha = roughness * roughness;
    return min(alpha * alpha + min(0.5f * surface.normalSpread * surface.normalSpread, 0.18f), 1.0f);
}

// What is the same for every light at a point. Drivers do not lift it out of a loop by themselves.
struct ChiaroPbrTerms {
    vec3 reflectance;
    float eyeCosine;
    vec3 eyeSideways; // the part of toEye along the surface
    float narrowness; // 1 / alpha^2 - 1
    float eyeMasking;
    float scale; // the factors of D V that no light changes
};

// Smith's height-correlated term is V = 1 / (2 alpha (|n.v| root(n.l) + n.l root(n.v))), where
// root(c)^2 = 1 + narrowness c^2. With |n.v| taken out, a light needs two numbers of the eye's.
ChiaroPbrTerms chiaro_pbrTerms(ChiaroMaterial material, ChiaroSurface surface) {
    float roughness = max(material.roughness, CHIARO_LEAST_ROUGHNESS);
    float perAlpha = inversesqrt(chiaro_alphaSquared(roughness, surface));
    ChiaroPbrTerms terms;
    terms.reflectance = chiaro_pbrReflectance(material);
    terms.eyeCosine = dot(surface.normal, surface.toEye);
    terms.eyeSideways = surface.toEye - surface.normal * terms.eyeCosine;
    terms.narrowness = perAlpha * perAlpha - 1.0f;
    float perCosine = 1.0f / max(abs(terms.eyeCosine), 1e-9f);
    terms.eyeMasking = sqrt(perCosine * perCosine + terms.narrowness);
    terms.scale = perCosine * perAlpha * (perAlpha * perAlpha) * (0.5f / CHIARO_PI);
    return terms;
}

ChiaroResponse chiaro_pbr(ChiaroPbrTerms terms, ChiaroSurface surface, vec3 toLight,
                          float lightCosine) {
    // The half vector stays unnormalised: its length cancels in D and is twice v.h. Its part along
    // the surface stands in for 1 - (n.h)^2, which loses every digit at low roughness.
    float height = lightCosine + terms.eyeCosine;
    float sidewaysSquared =
        chiaro_lengthSquared(toLight + terms.eyeSideways - surface.normal * lightCosine);
    float lengthSquared = sidewaysSquared + height * height;
    float spread = lengthSquared + sidewaysSquared * terms.narrowness;

    // D V n.l in one division.
    float masking = sqrt(1.0f + terms.narrowness * (lightCosine * lightCosine)) +
                    terms.eyeMasking * lightCosine;
    float scale = height > CHIARO_LEAST_HALF_HEIGHT ? lightCosine * terms.scale : 0.0f;
    float lobe = scale * (lengthSquared * lengthSquared) / (spread * spread * masking + 1e-37f);

    // Schlick's (1 - v.h)^5. A GPU halves and quarters a product for nothing.
    float twiceGrazing = 2.0f - sqrt(lengthSquared);
    float grazingSquared = twiceGrazing * twiceGrazing * 0.25f;
    float schlick = (grazingSquared * grazingSquared) * twiceGrazing * 0.5f;
    float white = lobe * schlick;
    return chiaro_response(vec3(lightCosine - lightCosine * schlick),
                           terms.reflectance * (lobe - white) + white);
}

#endif
