#pragma once

#include "viewer/scene/scene.hpp"
#include "viewer/scene/shapes.hpp"

// The built-in scenes, and the props that they share.

namespace viewer {

[[nodiscard]] Scene lightsScene();
[[nodiscard]] Scene terrainScene();
[[nodiscard]] Scene shadingScene();
[[nodiscard]] Scene spotScene();
[[nodiscard]] Scene materialsScene();
[[nodiscard]] Scene toonScene();
[[nodiscard]] Scene shadowsScene();
[[nodiscard]] Scene roomScene();
[[nodiscard]] Scene hallScene();

/// Adds a small glowing ball that marks a light, and returns its object.
std::size_t addBulb(Scene& scene, glm::vec3 glow, float radius);

/// Moves a point or spot light and its bulb, unless the light has been removed.
void moveLight(Scene& scene, chiaro::LightId light, std::size_t bulb, glm::vec3 position);

/// Turns a spot light towards a point, unless it has been removed.
void aimLight(Scene& scene, chiaro::LightId spot, glm::vec3 target);

/// Adds unlit text that faces +z.
void addLabel(Scene& scene, const std::string& text, glm::vec3 position, float height);

/// Adds a round floor that curves up into a wall, as in a photographer's studio.
void addStage(Scene& scene, const chiaro::Material& material, float radius);

/// Noise at several scales, within about -1..1. Ridged noise has sharp crests.
[[nodiscard]] float fractalNoise(glm::vec2 place, int octaves, bool ridged = false);

} // namespace viewer
