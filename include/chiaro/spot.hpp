#pragma once

#include <chiaro/detail/glsl.hpp>

namespace chiaro {

/// The share of the light that leaves towards a point which sees it along the unit vector
/// `toLight`.
[[nodiscard]] inline float coneFactor(const SpotLight& light, Vec3 toLight) {
    return detail::Glsl{}.chiaro_coneFactor(light, toLight);
}

} // namespace chiaro
