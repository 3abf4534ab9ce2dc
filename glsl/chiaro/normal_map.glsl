// Tangent-space normal maps as glTF has them: red points along u, and green up the image, which is
// against v. Fragment shaders only. Map the front's normal and give it to chiaro_bump();
// chiaro_side() then gives the back.
#ifndef CHIARO_NORMAL_MAP_GLSL
#define CHIARO_NORMAL_MAP_GLSL

#include "chiaro/surface.glsl"

// The unit normal under a texel of the map, as sampled. Scale 1 leaves its slopes as they are.
// The tangent's w is 1 where green points along cross(normal, tangent), and -1 where mirrored.
vec3 chiaro_mapNormal(vec3 normal, vec4 tangent, vec3 texel, float scale) {
    vec3 outward = chiaro_unit(normal);
    vec3 up = chiaro_unit(cross(outward, vec3(tangent)));
    vec3 right = cross(up, outward);
    vec3 local = texel * 2.0f - 1.0f;
    float green = tangent.w < 0.0f ? -local.y : local.y;
    vec3 mapped = (right * local.x + up * green) * scale + outward * local.z;
    return dot(mapped, mapped) > 1e-12f ? chiaro_unit(mapped) : outward;
}

// The tangent of a plane, from two edges in it and the steps in uv along them. Their order does not
// matter. Zero where the uvs span no area, which leaves the normal unmapped.
vec4 chiaro_faceTangent(vec3 normal, vec3 edge, vec3 otherEdge, vec2 uvEdge, vec2 otherUvEdge) {
    float winding = sign(uvEdge.x * otherUvEdge.y - uvEdge.y * otherUvEdge.x);
    vec3 alongU = chiaro_unitOfAnyLength(edge * otherUvEdge.y - otherEdge * uvEdge.y) * winding;
    vec3 alongV = chiaro_unitOfAnyLength(otherEdge * uvEdge.x - edge * otherUvEdge.x) * winding;
    return vec4(alongU, dot(cross(normal, alongU), alongV) > 0.0f ? -1.0f : 1.0f);
}

#ifndef __cplusplus

// A tangent for a mesh that has none. As for chiaro_flatNormal(), pass the position minus the
// eye's, and call it before any branch.
vec4 chiaro_derivedTangent(vec3 normal, vec3 position, vec2 uv) {
    return chiaro_faceTangent(normal, dFdx(position), dFdy(position), dFdx(uv), dFdy(uv));
}

#endif

#endif
