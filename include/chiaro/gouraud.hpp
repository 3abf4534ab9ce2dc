#pragma once

#include <chiaro/detail/glsl.hpp>

namespace chiaro {

/// Gouraud shading: blends the colours of three lit vertices, or any other values of theirs, by
/// perspective-correct barycentric weights.
[[nodiscard]] inline Vec3 interpolate(Vec3 a, Vec3 b, Vec3 c, Vec3 weights) {
    return detail::Glsl{}.chiaro_interpolate(a, b, c, weights);
}

} // namespace chiaro
