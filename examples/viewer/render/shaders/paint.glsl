// Textures and vertex colours: what varies a material across its surface. paint.hpp is the CPU twin.
#include "chiaro/paint.glsl"

in vec4 uv;
centroid in vec4 color;

// The enum Map, whose values are also the bits of MAPS.
#define MAP_BASE 0
#define MAP_OPACITY 1
#define MAP_NORMAL 2
#define MAP_ROUGHNESS 3
#define MAP_METALLIC 4
#define MAP_SPECULAR 5
#define MAP_OCCLUSION 6
#define MAP_EMISSION 7

uniform sampler2D maps[8];
uniform mat3x2 uvTransforms[8];
uniform bool secondUvSet[8];
uniform float occlusionStrength;

vec2 uvOf(int map) {
    return uvTransforms[map] * vec3(secondUvSet[map] ? uv.zw : uv.xy, 1.0);
}

// Macros, because GLSL 3.30 indexes samplers by constants only.
#define HAS(map) ((MAPS & (1 << map)) != 0)
#define TEXEL(map) (HAS(map) ? texture(maps[map], uvOf(map)) : vec4(1.0))
#define CUT_TEXEL(map) (CUT_OUT && HAS(map) ? cutTexel(maps[map], uvOf(map), storedMaterial.alpha * color.a) : TEXEL(map))

// Factors on the material.
struct Paint {
    vec3 base;
    float occlusion;
    vec3 specular;
    float metallic;
    vec3 emission;
    float roughness;
};

Paint paintHere() {
    // Mesa's centroid interpolation overshoots at edges, and a G-buffer holds no factor above 1.
    return Paint(min(color.rgb, 1.0) * CUT_TEXEL(MAP_BASE).rgb,
                 mix(1.0, TEXEL(MAP_OCCLUSION).r, occlusionStrength), TEXEL(MAP_SPECULAR).rgb,
                 TEXEL(MAP_METALLIC).b, TEXEL(MAP_EMISSION).rgb, TEXEL(MAP_ROUGHNESS).g);
}

// For a cut-out, the share of the pixel that it covers.
float alphaHere() {
    float factor = storedMaterial.alpha * color.a;
    return (CUT_OUT ? step(alphaCutoff, factor) : factor) * CUT_TEXEL(MAP_BASE).a * CUT_TEXEL(MAP_OPACITY).a;
}

ChiaroPaint factorsOf(Paint paint) {
    return ChiaroPaint(paint.base, paint.specular, paint.metallic, paint.roughness, paint.occlusion);
}

ChiaroMaterial painted(ChiaroMaterial material, Paint paint) {
    material.emission *= paint.emission;
    return chiaro_painted(material, factorsOf(paint));
}

// Paints light that was computed at the vertices. A metal's highlight takes the base colour.
ChiaroRadiance painted(ChiaroRadiance radiance, ChiaroMaterial material, Paint paint) {
    radiance.ambient *= paint.base * paint.occlusion;
    radiance.diffuse *= paint.base;
    radiance.specular *= paint.specular * mix(vec3(1.0), paint.base, material.metallic);
    return radiance;
}
