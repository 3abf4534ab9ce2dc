// What a fragment shader writes when gl::Bounce asks for the scene. Fragment shaders only.
#ifndef CHIARO_CAPTURE_GLSL
#define CHIARO_CAPTURE_GLSL

#include "chiaro/lighting.glsl"
#include "chiaro/detail/octahedral.glsl"

layout(location = 0) out vec4 chiaro_captured[3];

// The position is in world space. This takes derivatives, so call it before any discard.
void chiaro_capture(ChiaroMaterial material, vec3 position) {
    vec2 normal = chiaro_toOctahedral(
        cross(chiaro_unitOfAnyLength(dFdx(position)), chiaro_unitOfAnyLength(dFdy(position))));
    float lightScale = chiaro_hasModel(material, CHIARO_MODEL_PBR) ? 1.0f / CHIARO_PI : 1.0f;

    // A surface that gave back more than it got would brighten with every bounce.
    chiaro_captured[0] = vec4(position, gl_FrontFacing ? lightScale : -lightScale);
    chiaro_captured[1] = vec4(clamp(material.diffuse, 0.0f, 1.0f), normal.x);
    chiaro_captured[2] = vec4(material.emission, normal.y);
}

#endif
