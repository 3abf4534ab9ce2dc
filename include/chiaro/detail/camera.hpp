#pragma once

#include <chiaro/view.hpp>

#include <cmath>

namespace chiaro::detail {

using DVec2 = glm::vec<2, double, glm::packed_highp>;
using DVec3 = glm::vec<3, double, glm::packed_highp>;
using DVec4 = glm::vec<4, double, glm::packed_highp>;
using DMat3 = glm::mat<3, 3, double, glm::packed_highp>;
using DMat4 = glm::mat<4, 4, double, glm::packed_highp>;

[[nodiscard]] inline bool hasViewport(const View& view) {
    return view.viewport.width != View::unset || view.viewport.height != View::unset;
}

[[nodiscard]] inline Viewport viewportOf(const View& view) {
    return hasViewport(view) ? view.viewport : Viewport{0, 0, 1920, 1080};
}

/// What a view's matrices say, read from their rows and never as a field of view and an aspect.
struct Camera {
    explicit Camera(const View& view)
        : toClip(DMat4(view.projection) * DMat4(view.view)), clipDepth(view.clipDepth) {
        const DMat4 toWorld = glm::inverse(DMat4(view.view));
        const DVec3 w(row(3));
        perspective = w != DVec3(0);
        if (perspective) {
            // The eye is where clip x, y and w are all 0.
            const DMat3 rows = glm::transpose(DMat3(DVec3(row(0)), DVec3(row(1)), w));
            eye = glm::inverse(rows) * -DVec3(row(0).w, row(1).w, row(3).w);
            forward = glm::normalize(w);
        } else {
            // Rays run where clip x and y stay the same.
            eye = DVec3(toWorld[3]);
            forward = glm::normalize(glm::cross(DVec3(row(0)), DVec3(row(1))));
            const bool alongZ = (DMat4(view.view) * DVec4(forward, 0)).z > 0;
            forward *= alongZ == (view.handedness == Handedness::Left) ? 1.0 : -1.0;
        }
    }

    /// Clip x, y, z or w as a plane in world space.
    [[nodiscard]] DVec4 row(int which) const {
        return {toClip[0][which], toClip[1][which], toClip[2][which], toClip[3][which]};
    }

    /// Where the view starts and ends along `forward` from the eye. The end may be infinite.
    [[nodiscard]] DVec2 depthRange() const {
        const DVec4 start(eye, 1);
        const DVec4 step(forward, 0);
        const auto depthAt = [&](double z) {
            const DVec4 plane = row(2) - z * row(3);
            const double slope = glm::dot(plane, step);
            const double depth = slope == 0 ? HUGE_VAL : -glm::dot(plane, start) / slope;
            return perspective && depth <= 0 ? HUGE_VAL : depth;
        };
        const double a = depthAt(clipDepth == ClipDepth::ZeroToOne ? 0 : -1);
        const double b = depthAt(1);
        return a < b ? DVec2(a, b) : DVec2(b, a);
    }

    DMat4 toClip; ///< From world space.
    ClipDepth clipDepth;
    bool perspective = false;
    DVec3 eye{0};     ///< For an orthographic view, the origin of view space.
    DVec3 forward{0}; ///< Unit length.
};

} // namespace chiaro::detail
