#pragma once

#include <chiaro/detail/glsl.hpp>

namespace chiaro {

/// A surface from directions of any length.
[[nodiscard]] inline Surface surface(Vec3 position, Vec3 normal, Vec3 toEye) {
    return detail::Glsl{}.chiaro_surface(position, normal, toEye);
}

/// Gives a surface the normal of a normal map, of any length. Light from under the surface stays
/// out however that is turned.
[[nodiscard]] inline Surface bump(const Surface& surface, Vec3 normal) {
    return detail::Glsl{}.chiaro_bump(surface, normal);
}

/// The side of a two-sided surface that is seen: the back has the opposite normal.
[[nodiscard]] inline Surface side(const Surface& surface, bool frontFacing) {
    return detail::Glsl{}.chiaro_side(surface, frontFacing);
}

/// Takes normals where `model` takes positions. Normalise what it gives.
[[nodiscard]] inline Mat3 normalMatrix(const Mat4& model) {
    return detail::Glsl{}.chiaro_normalMatrix(model);
}

/// Takes a vertex's tangent where `model` takes its position. A mirror flips the sign in w.
[[nodiscard]] inline Vec4 transformTangent(const Mat4& model, Vec4 tangent) {
    return detail::Glsl{}.chiaro_transformTangent(model, tangent);
}

} // namespace chiaro
