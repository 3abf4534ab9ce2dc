#pragma once

#include "viewer/scene/scene.hpp"

namespace viewer {

/// Adds land of `cells` quads, `size` wide and deep about the origin and coloured from shore to
/// snow. `height` takes a place in the unit square, with y running towards +z; 1 is `peak` high.
void addLand(Scene& scene, glm::ivec2 cells, glm::vec2 size, float peak,
             const std::function<float(glm::vec2)>& height);

/// A relief as a map shows it: one low sun, so that brightness is n.l, and a camera above.
[[nodiscard]] Scene reliefScene(glm::ivec2 cells, float steepness,
                                const std::function<float(glm::vec2)>& height);

} // namespace viewer
