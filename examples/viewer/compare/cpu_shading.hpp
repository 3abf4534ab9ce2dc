#pragma once

#include "viewer/compare/samples.hpp"

#include <chiaro/camera.hpp>

namespace viewer {

/// A change to every surface before it is shaded.
struct Nudge {
    glm::vec3 position{0}; ///< As a share of the position's size.
    glm::vec3 normal{0};
    float shadows = 0;  ///< As a share of what a GPU's rounding of the lookup can add.
    float indirect = 0; ///< Likewise for filtering sky and bounce light in half floats.
};

/// The corners of a sample's triangle, in world space.
[[nodiscard]] std::array<glm::vec3, 3> cornersOf(const Scene& scene, const Sample& sample);

/// What Gouraud shading lights at one of them.
[[nodiscard]] chiaro::Surface cornerSurface(const Scene& scene, const chiaro::Eye& eye,
                                            const Sample& sample, std::size_t corner);

/// Found from the interpolated position, these are the weights that the rasteriser used.
[[nodiscard]] glm::vec3 barycentrics(const std::array<glm::vec3, 3>& corners, glm::dvec3 point);

[[nodiscard]] chiaro::Radiance interpolate(std::span<const chiaro::Radiance, 3> corners,
                                           glm::vec3 weights);

/// The colours that Chiaro's CPU reference gives for these samples.
[[nodiscard]] std::vector<glm::vec3> shadeOnCpu(const Scene& scene, const Snapshot& frame,
                                                std::span<const Sample> samples,
                                                const Nudge& nudge = {});

} // namespace viewer
