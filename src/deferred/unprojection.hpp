#pragma once

#include <chiaro/detail/camera.hpp>

namespace chiaro::gl::internal {

/// From window positions back to the world, as deferred_pixel.glsl describes it.
struct Unprojection {
    /// `fromTop` is for a clip origin at the upper left.
    Unprojection(const View& view, const Vec2& depthRange, bool fromTop);

    Mat4 matrix{};
    Vec3 origin{};
    float depthSign = 1;
};

} // namespace chiaro::gl::internal
