#pragma once

#include <chiaro/detail/glsl.hpp>

namespace chiaro {
namespace detail {
struct NormalMapGlsl : Glsl {
#include "chiaro/normal_map.glsl"
};
} // namespace detail

/// The unit normal under a texel of a glTF-style normal map, whose channels are in 0..1. Pass the
/// front's normal; `side` then gives the back's.
[[nodiscard]] inline Vec3 mapNormal(Vec3 normal, Vec4 tangent, Vec3 texel, float scale = 1) {
    return detail::NormalMapGlsl{}.chiaro_mapNormal(normal, tangent, texel, scale);
}

/// The tangent of a triangle, from two of its edges and the steps in uv along them. As in glTF, v
/// runs down the image.
[[nodiscard]] inline Vec4 faceTangent(Vec3 normal, Vec3 edge, Vec3 otherEdge, Vec2 uvEdge,
                                      Vec2 otherUvEdge) {
    return detail::NormalMapGlsl{}.chiaro_faceTangent(normal, edge, otherEdge, uvEdge, otherUvEdge);
}

} // namespace chiaro
