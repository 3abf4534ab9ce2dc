#pragma once

#include "viewer/compare/paint.hpp"
#include "viewer/render/renderer.hpp"

namespace viewer {

/// What the GPU shaded at one pixel, and what it made of it.
struct Sample {
    glm::ivec2 pixel; ///< From the top left.
    std::size_t object;
    std::size_t triangle;
    bool frontFacing;
    chiaro::Surface surface;
    Paint paint;
    glm::vec3 color;
};

/// Draws a frame with one surface at each pixel (no antialiasing, blending or wireframe) and reads
/// back every pixel that shows a lit material, or `only` one, counted from the top left.
[[nodiscard]] std::vector<Sample> readSamples(Renderer& renderer, const Scene& scene,
                                              Settings settings, glm::ivec2 size,
                                              std::optional<glm::ivec2> only = {});

} // namespace viewer
