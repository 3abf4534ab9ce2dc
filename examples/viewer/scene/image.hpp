#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <functional>
#include <vector>

namespace viewer {

/// Eight-bit RGBA, top row first.
struct Image {
    Image(glm::ivec2 dimensions, std::vector<glm::u8vec4> rows);

    /// Coordinates wrap around.
    [[nodiscard]] glm::u8vec4 at(glm::ivec2 texel) const;

    glm::ivec2 size;
    std::vector<glm::u8vec4> texels;
    glm::vec4 mean; ///< Of the stored values, 0..1.
};

/// The tangent-space normal map of a relief whose heights are measured in texels.
[[nodiscard]] Image normalMapOf(glm::ivec2 size, const std::function<float(glm::ivec2)>& height);

} // namespace viewer
