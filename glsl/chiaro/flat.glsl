// Flat shading: one normal for each face, with no normals in the mesh. Fragment shaders only.
#ifndef CHIARO_FLAT_GLSL
#define CHIARO_FLAT_GLSL

#include "chiaro/surface.glsl"

// The unit normal of the plane that two edges span, on the side of the eye. Winding and a flipped
// y axis therefore do not matter.
vec3 chiaro_faceNormal(vec3 edge, vec3 otherEdge, vec3 toEye) {
    vec3 normal =
        chiaro_unit(cross(chiaro_unitOfAnyLength(edge), chiaro_unitOfAnyLength(otherEdge)));
    return dot(normal, toEye) < 0.0f ? -normal : normal;
}

#ifndef __cplusplus

// Only differences of the position count, and floats far from 0 have poor ones: pass the world
// position minus the eye's, subtracted in the vertex shader.
vec3 chiaro_flatNormal(vec3 position, vec3 toEye) {
    return chiaro_faceNormal(dFdx(position), dFdy(position), toEye);
}

#endif

#endif
