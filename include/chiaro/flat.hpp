#pragma once

#include <chiaro/detail/glsl.hpp>

namespace chiaro {

/// Flat shading: the unit normal of the triangle `a`, `b`, `c`, on the side of the eye.
[[nodiscard]] inline Vec3 flatNormal(Vec3 a, Vec3 b, Vec3 c, Vec3 toEye) {
    return detail::Glsl{}.chiaro_faceNormal(b - a, c - a, toEye);
}

} // namespace chiaro
