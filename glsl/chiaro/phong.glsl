// Phong shading: the rasteriser blends the normals and the fragment shader lights each pixel.
// The Phong reflection model is in materials/classic.glsl.
#ifndef CHIARO_PHONG_GLSL
#define CHIARO_PHONG_GLSL

#include "chiaro/lighting.glsl"

// The surface for blended values, whose normal is no longer of unit length. Pass gl_FrontFacing
// for a two-sided surface and true otherwise.
ChiaroSurface chiaro_phongSurface(vec3 position, vec3 normal, vec3 toEye, bool frontFacing) {
    return chiaro_side(chiaro_surface(position, normal, toEye), frontFacing);
}

#endif
