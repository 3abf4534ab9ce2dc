// What textures and vertex colours do to a material at one point. chiaro/paint.hpp documents it.
#ifndef CHIARO_PAINT_GLSL
#define CHIARO_PAINT_GLSL

#include "chiaro/detail/common.glsl"

#ifndef __cplusplus
struct ChiaroPaint {
    vec3 baseColor;
    vec3 specular;
    float metallic;
    float roughness;
    float occlusion;
};

// Paint that changes nothing.
ChiaroPaint chiaro_paint() {
    return ChiaroPaint(vec3(1), vec3(1), 1.0f, 1.0f, 1.0f);
}
#endif

ChiaroMaterial chiaro_painted(ChiaroMaterial material, ChiaroPaint paint) {
    material.diffuse *= paint.baseColor;
    material.formShadow *= paint.baseColor;
    material.castShadow *= paint.baseColor;
    material.transmission *= paint.baseColor;
    material.ambient *= paint.baseColor * paint.occlusion;
    material.occlusion *= paint.occlusion;
    material.specular *= paint.specular;
    material.metallic *= paint.metallic;
    material.roughness *= paint.roughness;
    return material;
}

#endif
