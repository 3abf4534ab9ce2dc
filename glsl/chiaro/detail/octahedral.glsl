// Directions as points of the square from -1 to 1: an octahedron with its lower half folded out.
#ifndef CHIARO_DETAIL_OCTAHEDRAL_GLSL
#define CHIARO_DETAIL_OCTAHEDRAL_GLSL

#include "chiaro/detail/common.glsl"

// The distance at which a vector of any length meets the unit octahedron is 1 over this.
float chiaro_taxicabLength(vec3 v) {
    return max(abs(v.x) + abs(v.y) + abs(v.z), 1e-18f);
}

// Mirrors a point in the diamond that parts the two halves.
vec2 chiaro_foldOctahedron(vec2 point) {
    return vec2(point.x < 0.0f ? abs(point.y) - 1.0f : 1.0f - abs(point.y),
                point.y < 0.0f ? abs(point.x) - 1.0f : 1.0f - abs(point.x));
}

vec2 chiaro_toOctahedral(vec3 direction) {
    vec2 point = vec2(direction) / chiaro_taxicabLength(direction);
    return direction.z < 0.0f ? chiaro_foldOctahedron(point) : point;
}

// The point on the octahedron; normalise it for a direction.
vec3 chiaro_fromOctahedral(vec2 point) {
    float z = 1.0f - abs(point.x) - abs(point.y);
    return vec3(z < 0.0f ? chiaro_foldOctahedron(point) : point, z);
}

#endif
