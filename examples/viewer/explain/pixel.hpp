#pragma once

#include "viewer/compare/samples.hpp"

#include <chiaro/explain.hpp>

namespace viewer {

/// Why a pixel has its colour.
struct PixelExplanation {
    glm::ivec2 pixel;               ///< From the top left.
    std::optional<Sample> sample{}; ///< None where no lit surface is seen.
    chiaro::Explanation found{};
};

/// Draws the frame as `readSamples` does, and explains one pixel of it on the CPU. Under Gouraud
/// shading each figure is the blend of those at the triangle's corners.
[[nodiscard]] PixelExplanation explainPixel(Renderer& renderer, const Scene& scene,
                                            const Settings& settings, glm::ivec2 size,
                                            glm::ivec2 pixel);

} // namespace viewer
