// Gouraud shading: the vertex shader lights each vertex and the rasteriser blends the colours.
// For a two-sided surface, light chiaro_side(surface, false) too and pass both colours on.
#ifndef CHIARO_GOURAUD_GLSL
#define CHIARO_GOURAUD_GLSL

#include "chiaro/lighting.glsl"

// The fragment shader's part for a two-sided surface; pass gl_FrontFacing.
vec3 chiaro_gouraudColor(vec3 front, vec3 back, bool frontFacing) {
    return frontFacing ? front : back;
}

// What the rasteriser makes of three vertices' values, given perspective-correct weights.
vec3 chiaro_interpolate(vec3 a, vec3 b, vec3 c, vec3 weights) {
    return a * weights.x + b * weights.y + c * weights.z;
}

#endif
