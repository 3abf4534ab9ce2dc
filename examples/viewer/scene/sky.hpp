#pragma once

#include <chiaro/sky.hpp>

#include <memory>
#include <vector>

namespace viewer {

/// Linear radiance all around, top row first.
struct Panorama {
    glm::ivec2 size;
    std::vector<glm::vec3> pixels;
};

struct Sky {
    chiaro::SkyGradient gradient{};
    std::shared_ptr<const Panorama> panorama{}; ///< In place of the gradient, and of the backdrop.
    float intensity = 1;
    float turn = 0; ///< About the y axis, in radians.

    bool operator==(const Sky&) const = default;
};

} // namespace viewer
