// The GLSL side of chiaro/types.hpp, which documents every field. C++ skips this file.
#ifndef CHIARO_TYPES_GLSL
#define CHIARO_TYPES_GLSL

#ifdef GL_ES
precision highp float; // mediump turns sharp highlights into NaN
precision highp int;
#endif

#ifndef __cplusplus

#include "chiaro/detail/materials/material.glsl"

#define CHIARO_UNLIMITED 3.4028234e38f

#define CHIARO_FADE_SMOOTH 0
#define CHIARO_FADE_GLTF 1
#define CHIARO_FADE_HARD 2

#define CHIARO_MODEL_LAMBERT 0
#define CHIARO_MODEL_PHONG 1
#define CHIARO_MODEL_BLINN_PHONG 2
#define CHIARO_MODEL_TOON 3
#define CHIARO_MODEL_PBR 4

struct ChiaroDirectionalLight {
    vec3 direction;
    vec3 color;
    float intensity;
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
};

struct ChiaroPointLight {
    vec3 position;
    float range;
    vec3 color;
    float intensity;
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    vec3 attenuation;
    int fade;
};

struct ChiaroSpotLight {
    vec3 position;
    float range;
    vec3 direction;
    float cutoff;
    float penumbra;
    float exponent;
    vec3 color;
    float intensity;
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    vec3 attenuation;
    int fade;
};

struct ChiaroSurface {
    vec3 position;
    vec3 normal;
    vec3 toEye;
    float pixelSize;
    float normalSpread;
    vec3 geometricNormal;
    float facetTilt;
    float facetSize;
};

struct ChiaroArrival {
    vec3 toLight;
    float distance;
    float falloff;
    float cone;
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
};

struct ChiaroResponse {
    vec3 diffuse;
    vec3 specular;
    vec3 shadowed;
};

struct ChiaroRadiance {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    vec3 transmission;
    vec3 indirect;
};

// The constructor takes the first five fields, and leaves the others zero.
ChiaroSurface chiaro_surfaceOf(vec3 position, vec3 normal, vec3 toEye, float size, float spread) {
    return ChiaroSurface(position, normal, toEye, size, spread, vec3(0), 0.0f, 0.0f);
}
#define ChiaroSurface(position, normal, toEye, size, spread) chiaro_surfaceOf(position, normal, toEye, size, spread)

ChiaroDirectionalLight chiaro_directionalLight() {
    return ChiaroDirectionalLight(vec3(0, 0, -1), vec3(1), 1.0f, vec3(0), vec3(1), vec3(1));
}

ChiaroPointLight chiaro_pointLight() {
    return ChiaroPointLight(vec3(0), CHIARO_UNLIMITED, vec3(1), 1.0f, vec3(0), vec3(1), vec3(1),
                            vec3(0, 0, 1), CHIARO_FADE_SMOOTH);
}

ChiaroSpotLight chiaro_spotLight() {
    return ChiaroSpotLight(vec3(0), CHIARO_UNLIMITED, vec3(0, 0, -1), 0.785398163f, 0.0f, 0.0f,
                           vec3(1), 1.0f, vec3(0), vec3(1), vec3(1), vec3(0, 0, 1),
                           CHIARO_FADE_SMOOTH);
}

#endif

#endif
