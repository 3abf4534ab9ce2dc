// What gl::Sky binds. Private.
//
// The atlas holds octahedral maps, blurred for roughness 0, 1/8, ... 1. Their outer texels
// lie on the very edge of the square, so filtering needs no border and leaves no seam. The GGX lobe
// of roughness 1 is the cosine, which makes the last map the diffuse light too.
#ifndef CHIARO_DETAIL_INDIRECT_SKY_MAPS_GLSL
#define CHIARO_DETAIL_INDIRECT_SKY_MAPS_GLSL

#include "chiaro/detail/octahedral.glsl"

#define CHIARO_SKY_MAPS 9

// Laid out alike in C++ and std140.
struct ChiaroSkyData {
    mat4 fromWorld;
    mat4 colors;                // from a texel to radiance
    vec4 maps[CHIARO_SKY_MAPS]; // the middle and the half size, in texture coordinates
};

#ifndef __cplusplus

CHIARO_BINDING(34) layout(std140) uniform ChiaroSky { ChiaroSkyData chiaro_sky; };
CHIARO_BINDING(14) uniform highp sampler2D chiaro_skyAtlas;

vec4 chiaro_skyTexel(vec2 place) {
    return textureLod(chiaro_skyAtlas, place, 0.0f);
}

#endif

vec2 chiaro_skyPoint(vec3 direction) {
    return chiaro_toOctahedral(mat3(chiaro_sky.fromWorld) * direction);
}

vec3 chiaro_skyMap(int number, vec2 point) {
    vec4 map = chiaro_sky.maps[number];
    return vec3(chiaro_skyTexel(vec2(map) + point * vec2(map.z, map.w)));
}

#endif
