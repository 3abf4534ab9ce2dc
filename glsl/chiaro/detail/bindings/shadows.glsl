// What gl::Shadows binds. Private. Places in the atlas are in texels, and depth runs from 0 at the
// light to 1. Each view has a block with its cascades; point and spot lights ("lamps") share rows:
//
//   header, at the light's index   first row (0: no maps; negative: a cube), focal length,
//                                  half size + blur / CHIARO_BLUR_PACKING, spread
//   first row                      position, near plane
//   then for each face             right, centre x (negative: no map)
//                                  up, centre y
#ifndef CHIARO_DETAIL_BINDINGS_SHADOWS_GLSL
#define CHIARO_DETAIL_BINDINGS_SHADOWS_GLSL

#include "chiaro/detail/bindings/scene.glsl"

#define CHIARO_MOST_SUNS 4
#define CHIARO_MOST_CASCADES 8

// The blur of each kind of edge. More than these makes it harden on contact.
#define CHIARO_HARD_BLUR 0.0f
#define CHIARO_FILTERED_BLUR 0.5f

// More than any blur.
#define CHIARO_BLUR_PACKING 64.0f

// The outer share of a cascade, over which it gives way to the next.
#define CHIARO_CASCADE_BLEND 0.1f

// A cascade's range of depth, as a multiple of the way from its middle to its border.
#define CHIARO_CASCADE_DEPTH 32.0f

// These three are laid out alike in C++ and std140.
struct ChiaroCascade {
    vec3 middle;    // in the sun's space
    float perReach; // 1 / the way from there to the border
    vec2 origin;    // where the sun's x and y of 0 would lie in the atlas
    float perTexel; // 1 / a texel's size
    float bias;
};

struct ChiaroSunMaps {
    mat4 toSun; // gives x, y, the way along the light, and the share of shadow that distance leaves
    ChiaroCascade cascades[CHIARO_MOST_CASCADES];
    int light;
    int cascadeCount;
    float blur; // how many texels from the point a filter may look
    float spread; // texels of penumbra for each unit of depth between caster and receiver
};

struct ChiaroShadowData {
    ChiaroSunMaps suns[2 * CHIARO_MOST_SUNS]; // the view's, then those of bounce light's region
    int sunCount;
    int headerCount; // lights from this index on have no header
    float perTexel;  // 1 / the atlas's size
    int hasSunFastPath; // 1 if the first sun is light 0, with filtered edges
};

#ifndef __cplusplus

CHIARO_BINDING(33) layout(std140) uniform ChiaroShadows {
    ChiaroShadowData chiaro_shadowData;
};

CHIARO_BINDING(11) uniform sampler2DShadow chiaro_shadowAtlas;
CHIARO_BINDING(12) uniform sampler2D chiaro_shadowDepths;
CHIARO_BINDING(13) uniform samplerBuffer chiaro_shadowRows;

// The share of the four nearest texels, weighted bilinearly, that are no nearer than `depth`.
float chiaro_compareDepth(vec2 at, float depth) {
    return textureLod(chiaro_shadowAtlas, vec3(at * chiaro_shadowData.perTexel, depth), 0.0f);
}

float chiaro_casterDepth(vec2 at) {
    return texelFetch(chiaro_shadowDepths, ivec2(at), 0).x;
}

vec4 chiaro_shadowRow(int row) {
    return texelFetch(chiaro_shadowRows, row);
}

#endif

#endif
