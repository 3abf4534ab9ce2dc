#pragma once

#include <chiaro/light_grid.hpp>
#include <chiaro/lighting.hpp>

namespace chiaro {
namespace detail {

inline void requireOneEach(std::size_t surfaces, std::size_t others, const char* what) {
    if (others != surfaces) {
        fail("shade got " + std::to_string(surfaces) + " surfaces and " + std::to_string(others) +
             " " + what + "; give one for each surface");
    }
}

/// `respond` takes an arrival and its chiaro_lightCosine().
template <class Respond>
[[nodiscard]] CHIARO_INLINE_CALLS Radiance sumOfLights(const LightGrid& grid, const Vec3& ambient,
                                                       const Surface& surface, bool twoSided,
                                                       const Respond& respond) {
    Radiance sum{.ambient = ambient};
    grid.walk(surface.position, surface.normal, twoSided,
              [&](std::size_t /*index*/, const Arrival& arrival, float cosine) {
                  sum = accumulate(sum, arrival, 1, respond(arrival, cosine));
              });
    return sum;
}

[[nodiscard]] CHIARO_INLINE_CALLS inline Radiance
shade(const LightGrid& grid, Vec3 ambient, const Material& material, const Surface& surface) {
    Glsl glsl;
    const Glsl::ChiaroPbrTerms terms = glsl.chiaro_pbrTerms(material, surface);
    const auto pbr = [&](const Arrival& arrival, float cosine) {
        return glsl.chiaro_aboveHorizon(glsl.chiaro_pbr(terms, surface, arrival.toLight, cosine),
                                        surface, arrival.toLight, cosine);
    };
    const auto anyModel = [&](const Arrival& arrival, float cosine) {
        return glsl.chiaro_respond(material, surface, arrival, terms, cosine);
    };
    // The commonest model is a tenth faster in a loop of its own.
    return tint(material, material.model == Model::Pbr
                              ? sumOfLights(grid, ambient, surface, false, pbr)
                              : sumOfLights(grid, ambient, surface,
                                            glsl.chiaro_isTwoSided(material), anyModel));
}

} // namespace detail

/// Shades a surface with every light of a set and its ambient colour: `chiaro_shadeScene`.
[[nodiscard]] inline Radiance shade(const LightSet& lights, const Material& material,
                                    const Surface& surface) {
    return detail::shade(LightGrid(lights), lights.ambient(), material, surface);
}

/// Shades many surfaces of one material, each with only the lights near it. Threads may call it
/// side by side with one set; give each a part of the surfaces that lies close together.
inline void shade(const LightSet& lights, const Material& material,
                  std::span<const Surface> surfaces, std::span<Radiance> results) {
    detail::requireOneEach(surfaces.size(), results.size(), "results");
    const LightGrid grid(lights, surfaces);
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        results[i] = detail::shade(grid, lights.ambient(), material, surfaces[i]);
    }
}

/// Likewise, each surface with the material of the same index.
inline void shade(const LightSet& lights, std::span<const Material> materials,
                  std::span<const Surface> surfaces, std::span<Radiance> results) {
    detail::requireOneEach(surfaces.size(), materials.size(), "materials");
    detail::requireOneEach(surfaces.size(), results.size(), "results");
    const LightGrid grid(lights, surfaces);
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        results[i] = detail::shade(grid, lights.ambient(), materials[i], surfaces[i]);
    }
}

} // namespace chiaro
