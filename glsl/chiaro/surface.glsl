// The point being shaded.
#ifndef CHIARO_SURFACE_GLSL
#define CHIARO_SURFACE_GLSL

#include "chiaro/common.glsl"

// Normalises both directions.
ChiaroSurface chiaro_surface(vec3 position, vec3 normal, vec3 toEye) {
    ChiaroSurface surface;
    surface.position = position;
    surface.normal = chiaro_unit(normal);
    surface.toEye = chiaro_unit(toEye);
    surface.pixelSize = 0.0f;
    surface.normalSpread = 0.0f;
    return surface;
}

// The side of a two-sided surface that is seen; pass gl_FrontFacing.
ChiaroSurface chiaro_side(ChiaroSurface surface, bool frontFacing) {
    surface.normal = frontFacing ? surface.normal : -surface.normal;
    return surface;
}

// The inverse transpose, which keeps normals perpendicular under any scale or mirror. A model
// squashed flat has none; its cofactors still give the normal of what is left.
mat3 chiaro_normalMatrix(mat4 model) {
    vec3 x = vec3(model[0]);
    vec3 y = vec3(model[1]);
    vec3 z = vec3(model[2]);
    mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));
    float volume = dot(x, cofactors[0]);
    return abs(volume) > 1e-36f ? cofactors / volume : cofactors;
}

// Takes a vertex's tangent where the model takes its position. A mirror flips the sign in w.
vec4 chiaro_transformTangent(mat4 model, vec4 tangent) {
    float volume = dot(vec3(model[0]), cross(vec3(model[1]), vec3(model[2])));
    return vec4(chiaro_unit(mat3(model) * vec3(tangent)), volume < 0.0f ? -tangent.w : tangent.w);
}

#endif
