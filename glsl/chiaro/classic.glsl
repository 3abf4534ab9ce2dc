// Lambert, Phong and Blinn-Phong in their textbook forms, with no 1/pi.
// Their diffuse response leaves out the material's colour, which chiaro_tint() applies.
#ifndef CHIARO_CLASSIC_GLSL
#define CHIARO_CLASSIC_GLSL

#include "chiaro/response.glsl"

ChiaroResponse chiaro_lambert(ChiaroSurface surface, vec3 toLight) {
    return chiaro_response(vec3(max(dot(surface.normal, toLight), 0.0f)), vec3(0.0f));
}

// Lambert plus a highlight, which only the lit side has.
ChiaroResponse chiaro_withHighlight(ChiaroMaterial material, ChiaroSurface surface, vec3 toLight,
                                    float cosine) {
    ChiaroResponse response = chiaro_lambert(surface, toLight);
    float lit = response.diffuse.x > 0.0f ? 1.0f : 0.0f;
    response.specular = material.specular * (chiaro_lobe(cosine, material.shininess) * lit);
    return response;
}

// Phong 1975: the highlight follows the mirror direction.
ChiaroResponse chiaro_phong(ChiaroMaterial material, ChiaroSurface surface, vec3 toLight) {
    vec3 mirroredEye = reflect(-surface.toEye, surface.normal);
    return chiaro_withHighlight(material, surface, toLight, dot(mirroredEye, toLight));
}

// Blinn 1977, and fixed-function OpenGL: the highlight follows the half vector.
ChiaroResponse chiaro_blinnPhong(ChiaroMaterial material, ChiaroSurface surface, vec3 toLight) {
    return chiaro_withHighlight(material, surface, toLight, chiaro_halfCosine(surface, toLight));
}

#endif
