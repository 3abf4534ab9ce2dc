#pragma once

#include "viewer/render/renderer.hpp"

namespace viewer {

/// The stops that show a scene whose light is in real units, and 0 for one that needs none. It
/// draws the scene, which must be the one last loaded.
[[nodiscard]] float automaticExposure(Renderer& renderer, const Scene& scene,
                                      const Settings& settings, glm::ivec2 size,
                                      const Progress& progress);

} // namespace viewer
