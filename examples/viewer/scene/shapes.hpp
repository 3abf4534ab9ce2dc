#pragma once

#include "viewer/scene/mesh.hpp"

#include <functional>
#include <string>

namespace viewer {

/// A sheet of `cells` quads over the unit square; it faces the way that d/du x d/dv points.
/// Normals that `at` leaves zero are made, smooth up to 50 degrees.
[[nodiscard]] Mesh sheet(glm::ivec2 cells, const std::function<Vertex(glm::vec2)>& at);

/// An outline of (radius, height) pairs, bottom first, turned about the y axis.
[[nodiscard]] Mesh lathe(const std::vector<glm::vec2>& outline, int sides);

/// Of radius 1.
[[nodiscard]] Mesh sphere(int sides);

/// From -1 to 1.
[[nodiscard]] Mesh cube();

/// From -1 to 1 in x and z, facing up.
[[nodiscard]] Mesh ground(int cells);

/// A tube tied in a (2, 3) torus knot, of radius about 1 and facing z.
[[nodiscard]] Mesh knot(int segments);

/// A line of text about 1 high, centred on the origin and facing z.
[[nodiscard]] Mesh lettering(std::string text);

/// Scales, then moves.
[[nodiscard]] glm::mat4 placed(glm::vec3 position, glm::vec3 scale = glm::vec3(1));

} // namespace viewer
