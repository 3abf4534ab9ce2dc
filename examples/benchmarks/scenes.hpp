#pragma once

#include "support/hall.hpp"

#include <functional>
#include <string>

namespace bench {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
};

struct Scene {
    std::vector<Vertex> triangles;          ///< Counter-clockwise from the front.
    std::vector<support::hall::Pose> poses; ///< Pose i is seen at time i.
    std::function<support::hall::Lights(std::size_t count)> lights;
};

/// Appends a box's 36 vertices, facing out or in.
void addBox(std::vector<Vertex>& triangles, const support::hall::Box& box, bool inward = false);

/// "hall", "field", "poles", "mixed" or the path of an OBJ file.
[[nodiscard]] Scene makeScene(const std::string& name);

} // namespace bench
