// The point being shaded.
#ifndef CHIARO_SURFACE_GLSL
#define CHIARO_SURFACE_GLSL

#include "chiaro/detail/common.glsl"

// Normalises both directions.
ChiaroSurface chiaro_surface(vec3 position, vec3 normal, vec3 toEye) {
    ChiaroSurface surface;
    surface.position = position;
    surface.normal = chiaro_unit(normal);
    surface.toEye = chiaro_unit(toEye);
    surface.pixelSize = 0.0f;
    surface.normalSpread = 0.0f;
    surface.geometricNormal = vec3(0.0f);
    surface.facetTilt = 0.0f;
    surface.facetSize = 0.0f;
    return surface;
}

// A constant in a shader that never calls chiaro_bump(), which then pays nothing for it.
bool chiaro_isBumped(ChiaroSurface surface) {
    return surface.geometricNormal != vec3(0.0f);
}

vec3 chiaro_geometricNormal(ChiaroSurface surface) {
    return chiaro_isBumped(surface) ? surface.geometricNormal : surface.normal;
}

// Gives a surface the normal of a normal map, of any length. The surface keeps its own as well, so
// that light from under it stays out however the new one is turned.
ChiaroSurface chiaro_bump(ChiaroSurface surface, vec3 normal) {
    surface.geometricNormal = chiaro_geometricNormal(surface);
    surface.normal = chiaro_unit(normal);
    return surface;
}

// The side of a two-sided surface that is seen; pass gl_FrontFacing.
ChiaroSurface chiaro_side(ChiaroSurface surface, bool frontFacing) {
    surface.normal = frontFacing ? surface.normal : -surface.normal;
    surface.geometricNormal = frontFacing ? surface.geometricNormal : -surface.geometricNormal;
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
