#pragma once

#include "viewer/compare/compare.hpp"

namespace viewer {

/// Makes the renderer's frame a heat map of how far the GPU is from the CPU at each pixel. Returns
/// the comparison, unless no lit surface is in view.
std::optional<Comparison> renderDifference(Renderer& renderer, const Scene& scene,
                                           const Settings& settings, glm::ivec2 size);

} // namespace viewer
