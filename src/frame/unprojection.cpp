#include "frame/unprojection.hpp"

#include "device/state_guard.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::gl::internal {

using detail::DMat4;
using detail::DVec2;
using detail::DVec3;
using detail::DVec4;

Unprojection::Unprojection(const Gl& gl, const detail::Camera& camera, const Viewport& viewport,
                           const DepthTexture& depth, const Vec3& anchor)
    : fromTop(gl.ARB_clip_control != 0 && integer(gl, GL_CLIP_ORIGIN) == GL_UPPER_LEFT) {
    const DMat4 fromClip = glm::inverse(glm::translate(camera.toClip, DVec3(anchor)));

    // In perspective, the far end is the one where a position's 1 / w is nearer to 0.
    const double lowZ = camera.clipDepth == ClipDepth::ZeroToOne ? 0 : -1;
    const auto nearness = [&](double z) { return std::abs((fromClip * DVec4(0, 0, z, 1)).w); };
    const bool reversed = camera.perspective ? nearness(lowZ) < nearness(1)
                                             : glm::dot(DVec3(camera.row(2)), camera.forward) < 0;
    depthSign = reversed == (depth.range.y < depth.range.x) ? 1 : -1;

    const DVec2 half = DVec2(viewport.width, viewport.height) / 2.0;
    const DVec3 clipPerWindow(1 / half.x, (fromTop ? -1 : 1) / half.y,
                              (1 - lowZ) / (depth.range.y - depth.range.x));
    origin = Vec3(DVec2(viewport.x, viewport.y) + half, reversed ? depth.range.x : depth.range.y);
    matrix =
        Mat4(glm::scale(glm::translate(fromClip, DVec3(0, 0, reversed ? lowZ : 1)), clipPerWindow));
}

} // namespace chiaro::gl::internal
