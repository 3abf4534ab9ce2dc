#include "viewer/scene/bounds.hpp"

#include <chiaro/validate.hpp>

#include <stdexcept>

namespace viewer {

void requireInReach(glm::dvec3 position) {
    if (!glm::all(glm::lessThanEqual(glm::abs(position), glm::dvec3(chiaro::limits::coordinate)))) {
        throw std::runtime_error("a vertex is not a number, or is farther out than 1e9");
    }
}

std::array<glm::vec3, 8> Bounds::corners() const {
    std::array<glm::vec3, 8> result{};
    for (unsigned i = 0; i < result.size(); ++i) {
        result[i] = glm::mix(least, most, glm::bvec3(i & 1U, i & 2U, i & 4U));
    }
    return result;
}

Bounds Bounds::transformed(const glm::mat4& matrix) const {
    Bounds result;
    for (const glm::vec3 corner : corners()) {
        result.add(glm::vec3(matrix * glm::vec4(corner, 1)));
    }
    return result;
}

bool Bounds::isOutside(const glm::mat4& toClip) const {
    glm::vec4 farthestInside(-FLT_MAX);
    for (const glm::vec3 corner : corners()) {
        const glm::vec4 clip = toClip * glm::vec4(corner, 1);
        farthestInside =
            glm::max(farthestInside, clip.w + glm::vec4(clip.x, -clip.x, clip.y, -clip.y));
    }
    return glm::any(glm::lessThan(farthestInside, glm::vec4(0)));
}

} // namespace viewer
