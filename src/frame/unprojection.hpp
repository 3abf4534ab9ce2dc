#pragma once

#include "device/api.hpp"

#include <chiaro/detail/camera.hpp>
#include <chiaro/gl/lighting.hpp>

namespace chiaro::gl::internal {

/// From window positions back to the world.
struct Unprojection {
    /// Reads the context's clip origin.
    Unprojection(const Gl& gl, const detail::Camera& camera, const Viewport& viewport,
                 const DepthTexture& depth, const Vec3& anchor);

    /// Takes a window position minus `origin` to a position minus the anchor.
    Mat4 matrix{};
    /// The middle of the viewport and the depth of the far end, where floats would cancel most.
    Vec3 origin{};
    float depthSign = 1; ///< 1 if stored depth grows with distance, else -1.
    bool fromTop;        ///< Whether the view's top row is the window's first.
};

} // namespace chiaro::gl::internal
