#pragma once

#include <chiaro/light_set.hpp>
#include <chiaro/lighting.hpp>

namespace chiaro {

/// Shades a surface with every light of a set and its ambient colour: `chiaro_shadeScene`.
[[nodiscard]] inline Radiance shade(const LightSet& lights, const Material& material,
                                    const Surface& surface) {
    Radiance sum{.ambient = lights.ambient()};
    for (std::size_t index = 0; index < lights.size(); ++index) {
        const Vec4 place = lights.rows().place(index);
        if (detail::Glsl{}.chiaro_lengthSquared(Vec3(place) - surface.position) <=
            std::abs(place.w)) {
            const Arrival arrival =
                detail::Glsl{}.chiaro_arrive(lights.rows().light(index), surface.position);
            sum = accumulate(sum, arrival, 1, respond(material, surface, arrival));
        }
    }
    return tint(material, sum);
}

/// Shades many surfaces of one material.
inline void shade(const LightSet& lights, const Material& material,
                  std::span<const Surface> surfaces, std::span<Radiance> results) {
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        results[i] = shade(lights, material, surfaces[i]);
    }
}

/// Shades many surfaces, each with the material of the same index.
inline void shade(const LightSet& lights, std::span<const Material> materials,
                  std::span<const Surface> surfaces, std::span<Radiance> results) {
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        results[i] = shade(lights, materials[i], surfaces[i]);
    }
}

} // namespace chiaro
