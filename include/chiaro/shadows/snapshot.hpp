#pragma once

#include <chiaro/bounds.hpp>
#include <chiaro/detail/shadows/lookup.hpp>
#include <chiaro/scene.hpp>

namespace chiaro {

/// A copy of the maps that one view shades with, from `gl::Shadows::snapshot`. Use it with the
/// lights as they were at that update. Any number of threads may read one.
struct ShadowSnapshot {
    int atlasSize = 0;
    std::vector<float> depths{}; ///< The atlas, bottom row first; 0 at the light, 1 for no caster.
    std::size_t lightCount = 0;
    detail::ShadowData data{}; ///< Private.
    std::vector<Vec4> rows{};  ///< Private.
};

namespace detail {

/// Reads a snapshot for the lights of a set.
class ShadowReader {
public:
    ShadowReader(const LightSet& lights, const ShadowSnapshot& maps)
        : lights_(lights), glsl_{{},
                                 maps.data,
                                 maps.rows,
                                 maps.depths,
                                 static_cast<std::size_t>(maps.atlasSize)} {
        if (maps.lightCount != lights.size()) {
            fail("the ShadowSnapshot is of " + std::to_string(maps.lightCount) +
                 " lights and the LightSet has " + std::to_string(lights.size()) +
                 "; update with this set, then take another");
        }
    }

    [[nodiscard]] Shadow at(std::size_t light, const Surface& surface, float baked,
                            float transmissionDepth, float depthError = 0) const {
        ShadowGlsl glsl = glsl_;
        glsl.depthError = depthError;
        const Glsl::ChiaroLightRay ray =
            glsl.chiaro_lightRay(lights_.rows().place(light), surface.position, true);
        return glsl.chiaro_lookUpShadow(
            static_cast<int>(light), ray.directional,
            glsl.chiaro_lookupPoint(surface, glsl.chiaro_unit(ray.offset)),
            glsl.chiaro_geometricNormal(surface), baked, transmissionDepth);
    }

    [[nodiscard]] Radiance shade(const LightGrid& grid, const Material& material,
                                 const Surface& surface, float baked) const {
        Radiance sum{.ambient = lights_.ambient()};
        grid.forEachLightFacing(
            surface.position,
            ShadowLayout{}.chiaro_isReachedFromBehind(material) ? Vec3(0) : surface.normal,
            [&](std::size_t light, const Arrival& arrival) {
                const Shadow shadow = at(light, surface, baked, material.transmissionDepth);
                sum = accumulate(sum, arrival, shadow.visibility,
                                 respond(material, surface, arrival));
                sum.transmission += ShadowLayout{}.chiaro_transmit(material, surface, arrival) *
                                    shadow.transmittance;
            });
        return tint(material, sum);
    }

private:
    const LightSet& lights_;
    ShadowGlsl glsl_;
};

} // namespace detail

/// What stands between a surface and the light of this index in `LightSet::ids()`:
/// `chiaro_shadow`. `baked` is a directional light's visibility where it has no map.
[[nodiscard]] inline Shadow shadowAt(const LightSet& lights, const ShadowSnapshot& maps,
                                     std::size_t light, const Surface& surface,
                                     float transmissionDepth = Material{}.transmissionDepth,
                                     float baked = 1) {
    if (light >= lights.size()) {
        detail::fail("shadowAt got light " + std::to_string(light) + " of " +
                     std::to_string(lights.size()) + "; give an index into LightSet::ids()");
    }
    return detail::ShadowReader(lights, maps).at(light, surface, baked, transmissionDepth);
}

/// One light's transmission term.
[[nodiscard]] inline Vec3 transmit(const Arrival& arrival, const Shadow& shadow,
                                   const Material& material, const Surface& surface) {
    return detail::ShadowLayout{}.chiaro_transmit(material, surface, arrival) *
           shadow.transmittance;
}

/// `chiaro_shadeScene` with shadows on.
[[nodiscard]] inline Radiance shade(const LightSet& lights, const ShadowSnapshot& maps,
                                    const Material& material, const Surface& surface,
                                    float baked = 1) {
    return detail::ShadowReader(lights, maps).shade(LightGrid(lights), material, surface, baked);
}

/// Shades many surfaces, each with only the lights near it. Give one material for all or one for
/// each, and no baked visibility or one for each.
inline void shade(const LightSet& lights, const ShadowSnapshot& maps,
                  std::span<const Material> materials, std::span<const Surface> surfaces,
                  std::span<Radiance> results, std::span<const float> baked = {}) {
    if (materials.size() != 1) {
        detail::requireOneEach(surfaces.size(), materials.size(), "materials");
    }
    if (!baked.empty()) {
        detail::requireOneEach(surfaces.size(), baked.size(), "baked visibilities");
    }
    detail::requireOneEach(surfaces.size(), results.size(), "results");
    const detail::ShadowReader reader(lights, maps);
    const LightGrid grid(lights, surfaces);
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        results[i] = reader.shade(grid, materials[materials.size() == 1 ? 0 : i], surfaces[i],
                                  baked.empty() ? 1 : baked[i]);
    }
}

/// Likewise, with one material.
inline void shade(const LightSet& lights, const ShadowSnapshot& maps, const Material& material,
                  std::span<const Surface> surfaces, std::span<Radiance> results,
                  std::span<const float> baked = {}) {
    shade(lights, maps, std::span(&material, 1), surfaces, results, baked);
}

/// How far a GPU's colour may be from `shade`'s because it rounds the lookup otherwise: it blends
/// texels with 8-bit weights, and a depth test can tip either way. Zero away from shadows' edges.
[[nodiscard]] inline Vec3 shadowRounding(const LightSet& lights, const ShadowSnapshot& maps,
                                         const Material& material, const Surface& surface) {
    const detail::ShadowReader reader(lights, maps);
    Vec3 sum(0);
    LightGrid(lights).forEachLight(surface.position, [&](std::size_t light,
                                                         const Arrival& arrival) {
        const Shadow exact = reader.at(light, surface, 1, material.transmissionDepth);
        const float step =
            exact.texelSize / 64 + detail::ShadowLayout{}.chiaro_rounding(surface.position);
        Shadow error{.visibility = 0};
        for (int corner = 0; corner < 16; ++corner) {
            Surface moved = surface;
            moved.position += Bounds{Vec3(-step), Vec3(step)}.corner(corner);
            const Shadow nudged = reader.at(light, moved, 1, material.transmissionDepth,
                                            (corner < 8 ? -0.5f : 0.5f) * CHIARO_DEPTH_ROUNDING);
            error.visibility =
                (std::max)(error.visibility, std::abs(nudged.visibility - exact.visibility));
            error.transmittance = (std::max)(error.transmittance,
                                             std::abs(nudged.transmittance - exact.transmittance));
        }
        const bool blended = exact.visibility > 1e-6f && exact.visibility < 1 - 1e-6f;
        const Vec3 contrast = color(material, shade(arrival, 1, material, surface)) -
                              color(material, shade(arrival, 0, material, surface));
        sum += glm::abs(contrast) * (error.visibility + (blended ? 1.0f / 256 : 0)) +
               transmit(arrival, error, material, surface);
    });
    return sum;
}

} // namespace chiaro
