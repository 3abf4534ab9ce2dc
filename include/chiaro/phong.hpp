#pragma once

#include <chiaro/detail/glsl.hpp>

namespace chiaro {

/// Phong shading: the surface for values blended across a triangle.
[[nodiscard]] inline Surface phongSurface(Vec3 position, Vec3 normal, Vec3 toEye,
                                          bool frontFacing = true) {
    return detail::Glsl{}.chiaro_phongSurface(position, normal, toEye, frontFacing);
}

} // namespace chiaro
