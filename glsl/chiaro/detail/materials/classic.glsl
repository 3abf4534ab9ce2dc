// Lambert, Phong and Blinn-Phong in their textbook forms, with no 1/pi.
// Their diffuse response leaves out the material's colour, which chiaro_tint() applies.
#ifndef CHIARO_DETAIL_MATERIALS_CLASSIC_GLSL
#define CHIARO_DETAIL_MATERIALS_CLASSIC_GLSL

#include "chiaro/detail/materials/response.glsl"

// Each model takes chiaro_lightCosine(), which a loop over lights has at hand.
ChiaroResponse chiaro_lambert(float lightCosine) {
    return chiaro_response(vec3(lightCosine), vec3(0.0f));
}

// Lambert plus a highlight, which only the lit side has.
ChiaroResponse chiaro_withHighlight(ChiaroMaterial material, float lightCosine, float cosine) {
    ChiaroResponse response = chiaro_lambert(lightCosine);
    float lit = lightCosine > 0.0f ? 1.0f : 0.0f;
    response.specular = material.specular * (chiaro_lobe(cosine, material.shininess) * lit);
    return response;
}

// Phong 1975: the highlight follows the mirror direction.
ChiaroResponse chiaro_phong(ChiaroMaterial material, ChiaroSurface surface, vec3 toLight,
                            float lightCosine) {
    vec3 mirroredEye = reflect(-surface.toEye, surface.normal);
    return chiaro_withHighlight(material, lightCosine, dot(mirroredEye, toLight));
}

// Blinn 1977, and fixed-function OpenGL: the highlight follows the half vector.
ChiaroResponse chiaro_blinnPhong(ChiaroMaterial material, ChiaroSurface surface, vec3 toLight,
                                 float lightCosine) {
    return chiaro_withHighlight(material, lightCosine,
                                chiaro_halfCosine(surface, toLight, lightCosine));
}

#endif
