#pragma once

#include <chiaro/detail/glsl.hpp>

namespace chiaro {
namespace detail {
struct SrgbGlsl : Glsl {
#include "chiaro/srgb.glsl"
};
} // namespace detail

/// Encodes a colour for a display or an 8-bit image. Does not clamp.
[[nodiscard]] inline Vec3 linearToSrgb(Vec3 color) {
    return detail::SrgbGlsl{}.chiaro_linearToSrgb(color);
}

/// Decodes a colour from a picker or an image.
[[nodiscard]] inline Vec3 srgbToLinear(Vec3 color) {
    return detail::SrgbGlsl{}.chiaro_srgbToLinear(color);
}

} // namespace chiaro
