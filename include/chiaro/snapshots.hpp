#pragma once

/// A whole pixel on the CPU: lights, shadows, sky and bounce light. Not part of chiaro.hpp.

#include <chiaro/indirect.hpp>
#include <chiaro/shadows/snapshot.hpp>

namespace chiaro {

/// Copies of the features that are on. Null is off.
struct Snapshots {
    const ShadowSnapshot* shadows = nullptr;
    const SkySnapshot* sky = nullptr;
    const BounceSnapshot* bounce = nullptr;
};

namespace detail {

[[nodiscard]] inline Vec3 indirectOf(const Snapshots& snapshots, const Material& material,
                                     const Surface& surface) {
    const SkySnapshot noSky;
    const BounceSnapshot noProbes;
    return indirect(material, surface, snapshots.sky != nullptr ? *snapshots.sky : noSky,
                    snapshots.bounce != nullptr ? *snapshots.bounce : noProbes);
}

} // namespace detail

/// `chiaro_shadeScene` with these features, for many surfaces. Give one material for all or one
/// for each, and no baked visibility or one for each.
inline void shade(const LightSet& lights, const Snapshots& snapshots,
                  std::span<const Material> materials, std::span<const Surface> surfaces,
                  std::span<Radiance> results, std::span<const float> baked = {}) {
    const ShadowSnapshot noMaps{.lightCount = lights.size()};
    shade(lights, snapshots.shadows != nullptr ? *snapshots.shadows : noMaps, materials, surfaces,
          results, baked);
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        results[i].indirect =
            detail::indirectOf(snapshots, materials[materials.size() == 1 ? 0 : i], surfaces[i]);
    }
}

/// Likewise for one.
[[nodiscard]] inline Radiance shade(const LightSet& lights, const Snapshots& snapshots,
                                    const Material& material, const Surface& surface,
                                    float baked = 1) {
    Radiance result;
    shade(lights, snapshots, {&material, 1}, {&surface, 1}, {&result, 1}, {&baked, 1});
    return result;
}

} // namespace chiaro
