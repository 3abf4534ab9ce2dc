#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cfloat>

namespace viewer {

/// Throws for a vertex that is farther out than Chiaro can light.
void requireInReach(glm::dvec3 position);

/// An axis-aligned box, which starts out empty.
struct Bounds {
    glm::vec3 least{FLT_MAX};
    glm::vec3 most{-FLT_MAX};

    void add(glm::vec3 point) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }

    [[nodiscard]] glm::vec3 centre() const { return (least + most) / 2.f; }
    [[nodiscard]] glm::vec3 size() const { return most - least; }
    [[nodiscard]] float radius() const { return glm::length(size()) / 2; }

    [[nodiscard]] std::array<glm::vec3, 8> corners() const;
    [[nodiscard]] Bounds transformed(const glm::mat4& matrix) const;

    /// Whether it lies wholly beyond one side of a view. Near and far do not count, so this holds
    /// for any depth convention and under depth clamping.
    [[nodiscard]] bool isOutside(const glm::mat4& toClip) const;
};

} // namespace viewer
