#pragma once

#include <chiaro/bounds.hpp>
#include <chiaro/detail/camera.hpp>

namespace chiaro {

/// What one shadow map sees. The matrices are right-handed, with clip depth from -1 to 1.
struct MapCamera {
    Mat4 view{1.0f};
    Mat4 projection{1.0f};
    Mat4 viewProjection{1.0f}; ///< Their product, rounded only once.

    /// Holds every caster that matters. For a sun it is open towards the light, past the
    /// projection's near plane, so cull with this and not with the matrices.
    Frustum bounds{};
};

namespace detail {

/// Takes the world to right, up and back, for a light that travels along a unit vector.
[[nodiscard]] inline DMat3 lightBasis(DVec3 travel) {
    const DVec3 pole = std::abs(travel.y) < 0.9 ? DVec3(0, 1, 0) : DVec3(0, 0, 1);
    const DVec3 right = glm::normalize(glm::cross(travel, pole));
    return glm::transpose(DMat3(right, glm::cross(right, travel), -travel));
}

[[nodiscard]] inline DVec4 unitPlane(DVec4 plane) {
    const double length = glm::length(DVec3(plane));
    return length > 0 ? plane / length : DVec4(0, 0, 0, 1);
}

/// `origin` is in the basis's own space. The map matters from `nearest` to `farthest` ahead of it.
[[nodiscard]] inline MapCamera mapCamera(const DMat3& basis, DVec3 origin, const DMat4& projection,
                                         double nearest, double farthest) {
    DMat4 view(basis);
    view[3] = DVec4(-origin, 1);
    const DMat4 rows = glm::transpose(projection * view);
    const DVec4 ahead = -glm::transpose(view)[2];
    const auto end = [&ahead](double depth, double side) {
        return std::abs(depth) < 1e30 ? side * (ahead - DVec4(0, 0, 0, depth)) : DVec4(0, 0, 0, 1);
    };
    const auto wall = [&rows](const DVec4& row) { return Vec4(unitPlane(rows[3] + row)); };
    return {.view = Mat4(view),
            .projection = Mat4(projection),
            .viewProjection = Mat4(projection * view),
            .bounds = {{wall(rows[0]), wall(-rows[0]), wall(rows[1]), wall(-rows[1]),
                        Vec4(end(nearest, 1)), Vec4(end(farthest, -1))}}};
}

} // namespace detail
} // namespace chiaro
