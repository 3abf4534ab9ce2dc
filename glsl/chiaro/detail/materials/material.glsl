// Written by chiaro-material-glsl from the list in chiaro/types.hpp; edit that.
#ifndef CHIARO_DETAIL_MATERIALS_MATERIAL_GLSL
#define CHIARO_DETAIL_MATERIALS_MATERIAL_GLSL

#ifdef GL_ES
precision highp float;
precision highp int;
#endif

struct ChiaroMaterial {
    int model;
    float shininess;
    float metallic;
    float roughness;
    vec3 diffuse;
    float alpha;
    vec3 specular;
    vec3 ambient;
    vec3 emission;
    float threshold;
    float softness;
    int bands;
    vec3 formShadow;
    vec3 castShadow;
    vec3 rim;
    float rimWidth;
    float occlusion;
    vec3 transmission;
    float transmissionDepth;
};

ChiaroMaterial chiaro_material() {
    ChiaroMaterial material;
    material.model = int(2);
    material.shininess = float(32);
    material.metallic = float(0);
    material.roughness = float(0.5);
    material.diffuse = vec3(0.8);
    material.alpha = float(1);
    material.specular = vec3(0);
    material.ambient = vec3(0.2);
    material.emission = vec3(0);
    material.threshold = float(0.5);
    material.softness = float(0.01);
    material.bands = int(1);
    material.formShadow = vec3(0);
    material.castShadow = vec3(0);
    material.rim = vec3(0);
    material.rimWidth = float(0.3);
    material.occlusion = float(1);
    material.transmission = vec3(0);
    material.transmissionDepth = float(0.01);
    return material;
}

#endif
