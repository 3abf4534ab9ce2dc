#pragma once

#include "viewer/scene/bounds.hpp"

#include <chiaro/view.hpp>
#include <glm/gtc/quaternion.hpp>

#include <optional>

namespace viewer {

/// A camera that orbits the point `distance` in front of it.
struct Camera {
    struct Clipping {
        float nearest = 0;
        std::optional<float> farthest{}; ///< Infinite without.
    };

    glm::vec3 position{0};
    glm::quat orientation{1, 0, 0, 0}; ///< Turns -z to the way it looks.
    float distance = 1;
    float verticalField = glm::radians(35.f);
    std::optional<glm::vec2> orthographic{}; ///< Half the width and height.
    std::optional<Clipping> clipping{};      ///< Fitted to the scene without.

    [[nodiscard]] static Camera lookingAt(glm::vec3 target, glm::vec3 from);

    /// Fills a picture of this aspect with the bounds, seen from the side that shows most.
    [[nodiscard]] static Camera framing(const Bounds& bounds, float aspect);

    [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3(0, 0, -1); }
    [[nodiscard]] glm::vec3 target() const { return position + forward() * distance; }
    [[nodiscard]] chiaro::View view(glm::ivec2 size, const Bounds& scene) const;

    /// From (x, y, 1) in clip space to the way that a perspective view looks there.
    [[nodiscard]] glm::mat3 clipToDirection(glm::ivec2 size) const;

    /// Drags are in picture heights, with y down. Each of these lets go of `clipping`.
    void orbit(glm::vec2 drag);
    void pan(glm::vec2 drag);
    void zoom(float factor);
};

} // namespace viewer
