#pragma once

#include <chiaro/vector.hpp>

#include <array>

namespace chiaro {

/// A box along the world's axes.
struct Bounds {
    Vec3 low{0, 0, 0};
    Vec3 high{0, 0, 0};

    /// Bits 0, 1 and 2 choose the high x, y and z.
    [[nodiscard]] Vec3 corner(int which) const {
        return {(which & 1) != 0 ? high.x : low.x, (which & 2) != 0 ? high.y : low.y,
                (which & 4) != 0 ? high.z : low.z};
    }

    bool operator==(const Bounds&) const = default;
};

/// The space inside some planes.
struct Frustum {
    /// A point p is inside one if dot(plane, (p, 1)) >= 0. Normals have unit length, or are zero
    /// where the space is open.
    std::array<Vec4, 6> planes{};

    /// Never false for a box that reaches inside; may be true for one that is only near.
    [[nodiscard]] bool overlaps(const Bounds& box) const {
        for (const Vec4& plane : planes) {
            const Vec3 innermost(plane.x > 0 ? box.high.x : box.low.x,
                                 plane.y > 0 ? box.high.y : box.low.y,
                                 plane.z > 0 ? box.high.z : box.low.z);
            if (glm::dot(Vec3(plane), innermost) + plane.w < 0) {
                return false;
            }
        }
        return true;
    }

    /// Likewise for a sphere.
    [[nodiscard]] bool overlaps(Vec3 center, float radius) const {
        for (const Vec4& plane : planes) {
            if (glm::dot(Vec3(plane), center) + plane.w < -radius) {
                return false;
            }
        }
        return true;
    }
};

} // namespace chiaro
