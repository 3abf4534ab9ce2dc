#pragma once

#include <chiaro/detail/glsl.hpp>

namespace chiaro {

/// The factors that textures and vertex colours put on a material at one point, as in glTF. A
/// G-buffer holds each from 0 to 1. Not a buffer type.
struct Paint {
    Vec3 baseColor{1, 1, 1}; ///< On `diffuse`, `ambient`, `transmission` and toon's shadow colours.
    Vec3 specular{1, 1, 1};
    float metallic = 1;
    float roughness = 1;
    float occlusion = 1; ///< On `occlusion` and `ambient`.
};

namespace detail {
struct PaintGlsl : Glsl {
    using ChiaroPaint = Paint;

#include "chiaro/paint.glsl"
};
} // namespace detail

[[nodiscard]] inline Material painted(const Material& material, const Paint& paint) {
    return detail::PaintGlsl{}.chiaro_painted(material, paint);
}

} // namespace chiaro
