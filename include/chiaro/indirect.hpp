#pragma once

/// The CPU twins of sky and bounce light. Not part of chiaro.hpp.

#include <chiaro/detail/indirect/surroundings.hpp>

namespace chiaro {

/// A copy of a `gl::Sky`, from its `snapshot`. Plain CPU data. By default there is no sky.
struct SkySnapshot {
    detail::SkyData data{}; ///< For the library's own use, like `atlas`.
    detail::Picture atlas;
};

/// A copy of a `gl::Bounce`, from its `snapshot`. Plain CPU data. By default there are no probes.
struct BounceSnapshot {
    detail::BounceData data{}; ///< For the library's own use, like `field`.
    detail::Picture field;
};

namespace detail {

[[nodiscard]] inline IndirectGlsl reading(const SkySnapshot& sky, const BounceSnapshot& bounce) {
    return {{}, sky.data, sky.atlas, bounce.data, bounce.field};
}

} // namespace detail

/// What a mirror of this roughness shows of the sky in a direction of any length.
[[nodiscard]] inline Vec3 skyRadiance(const SkySnapshot& sky, Vec3 direction, float roughness = 0) {
    return detail::reading(sky, {}).chiaro_skyRadiance(direction, roughness);
}

/// What a white matt surface in the open shows: irradiance over pi.
[[nodiscard]] inline Vec3 skyDiffuse(const SkySnapshot& sky, Vec3 normal) {
    return detail::reading(sky, {}).chiaro_skyDiffuse(normal);
}

/// The value of `Radiance::indirect` that `chiaro_shadeScene` gives. Does not validate.
[[nodiscard]] inline Vec3 indirect(const Material& material, const Surface& surface,
                                   const SkySnapshot& sky, const BounceSnapshot& bounce = {}) {
    return detail::reading(sky, bounce).chiaro_indirect(material, surface);
}

} // namespace chiaro
