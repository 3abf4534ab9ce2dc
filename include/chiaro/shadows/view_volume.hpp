#pragma once

#include <chiaro/shadows/map_camera.hpp>

#include <algorithm>
#include <optional>

namespace chiaro {

/// A sphere around what shadow maps must cover. By default it holds everything.
struct Extent {
    Extent() = default;
    Extent(const detail::DVec3& middle, double reach) : center(middle), radius(reach) {}
    explicit Extent(const Bounds& box)
        : center((detail::DVec3(box.low) + detail::DVec3(box.high)) / 2.0),
          radius(glm::distance(detail::DVec3(box.low), center)) {}

    detail::DVec3 center{0};
    double radius = HUGE_VAL;
};

/// The space that a view shows, as shadow maps are fitted to it. The view must be valid.
struct ViewVolume {
    explicit ViewVolume(const View& view) : camera(view), viewport(detail::viewportOf(view)) {
        const detail::DVec4 w = camera.row(3);
        const detail::DVec4 z = camera.row(2);
        planes = {w + camera.row(0),
                  w - camera.row(0),
                  w + camera.row(1),
                  w - camera.row(1),
                  view.clipDepth == ClipDepth::ZeroToOne ? z : w + z,
                  w - z};
        std::ranges::transform(planes, planes.begin(), detail::unitPlane);

        // An oblique plane meets the four edges of the view at different depths, or not at all.
        const std::array<detail::DVec3, 4> starts = corners(0);
        const std::array<detail::DVec3, 4> ends = corners(1);
        nearest = HUGE_VAL;
        farthest = -HUGE_VAL;
        for (std::size_t i = 0; i < starts.size(); ++i) {
            detail::DVec2 within(camera.perspective ? 0 : -HUGE_VAL, HUGE_VAL);
            for (const detail::DVec4& plane : {planes[4], planes[5]}) {
                const double rate = glm::dot(detail::DVec3(plane), ends[i] - starts[i]);
                const double depth = -glm::dot(plane, detail::DVec4(starts[i], 1)) / rate;
                within.x = rate > 0 ? (std::max)(within.x, depth) : within.x;
                within.y = rate < 0 ? (std::min)(within.y, depth) : within.y;
            }
            const bool enters = within.x < within.y;
            nearest = enters ? (std::min)(nearest, within.x) : nearest;
            farthest = enters ? (std::max)(farthest, within.y) : HUGE_VAL;
        }
        nearest = std::clamp(nearest, camera.perspective ? 1e-9 : -1e30, 1e30);
        // Rounding leaves an infinite projection some far plane or other.
        if (camera.perspective && farthest > 2e6 * nearest) {
            farthest = HUGE_VAL;
        }
    }

    /// The corners of the picture at a depth along the axis: lower left and right, then upper.
    [[nodiscard]] std::array<detail::DVec3, 4> corners(double depth) const {
        std::array<detail::DVec3, 4> corners{};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const detail::DVec4& side = planes[i & 1U];
            const detail::DVec4& end = planes[2 + (i >> 1U)];
            const detail::DMat3 normals(detail::DVec3(side), detail::DVec3(end), camera.forward);
            corners[i] =
                glm::inverse(glm::transpose(normals)) *
                detail::DVec3(-side.w, -end.w, glm::dot(camera.forward, camera.eye) + depth);
        }
        return corners;
    }

    /// From corner to corner of the picture, at a depth.
    [[nodiscard]] double diagonal(double depth) const {
        const std::array<detail::DVec3, 4> at = corners(depth);
        return glm::distance(at[0], at[3]);
    }

    /// Around the part between two depths.
    [[nodiscard]] Extent extent(double from, double to) const {
        const std::array<detail::DVec3, 4> front = corners(from);
        const std::array<detail::DVec3, 4> back = corners(to);
        const detail::DVec3 start = (front[0] + front[3]) / 2.0;
        const detail::DVec3 axis = (back[0] + back[3]) / 2.0 - start;
        const auto squared = [](detail::DVec3 v) { return glm::dot(v, v); };
        // As far from the front corners as from the back ones, unless that is past the back.
        const double along = 0.5 + (squared(back[3] - back[0]) - squared(front[3] - front[0])) /
                                       (std::max)(8 * squared(axis), 1e-300);
        Extent sphere(start + axis * (std::min)(along, 1.0), 0);
        for (std::size_t i = 0; i < front.size(); ++i) {
            sphere.radius = (std::max)({sphere.radius, glm::distance(sphere.center, front[i]),
                                        glm::distance(sphere.center, back[i])});
        }
        return sphere;
    }

    /// Around all of it, however a perspective camera turns.
    [[nodiscard]] Extent extent() const {
        if (farthest == HUGE_VAL) {
            return {};
        }
        if (!camera.perspective) {
            return extent(nearest, farthest);
        }
        Extent sphere(camera.eye, 0);
        for (const detail::DVec3& corner : corners(farthest)) {
            sphere.radius = (std::max)(sphere.radius, glm::distance(camera.eye, corner));
        }
        return sphere;
    }

    /// The far plane, or a stand-in for it.
    [[nodiscard]] double reach() const { return farthest < HUGE_VAL ? farthest : 1e4 * nearest; }

    detail::Camera camera;
    Viewport viewport;
    std::array<detail::DVec4, 6> planes{}; ///< As in `Frustum`.
    double nearest = 0;
    double farthest = 0; ///< May be infinite.

    /// The median depth of what is seen, if that is known. It tells the scale of the scene.
    std::optional<double> typicalDepth;
};

} // namespace chiaro
