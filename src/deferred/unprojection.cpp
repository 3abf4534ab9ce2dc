#include "unprojection.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::gl::internal {

using detail::DMat4;
using detail::DVec2;
using detail::DVec3;
using detail::DVec4;

Unprojection::Unprojection(const View& view, const Vec2& depthRange, bool fromTop) {
    const detail::Camera camera(view);
    // The shader adds the eye as a float, so measure from that very point.
    const DMat4 fromClip = glm::inverse(glm::translate(camera.toClip, DVec3(Vec3(camera.eye))));

    // In perspective, the far end is the one where a position's 1 / w is nearer to 0.
    const double lowZ = view.clipDepth == ClipDepth::ZeroToOne ? 0 : -1;
    const auto nearness = [&](double z) { return std::abs((fromClip * DVec4(0, 0, z, 1)).w); };
    const bool reversed = camera.perspective ? nearness(lowZ) < nearness(1)
                                             : glm::dot(DVec3(camera.row(2)), camera.forward) < 0;
    depthSign = reversed == (depthRange.y < depthRange.x) ? 1 : -1;

    const Viewport& viewport = view.viewport;
    const DVec2 half = DVec2(viewport.width, viewport.height) / 2.0;
    const DVec3 clipPerWindow(1 / half.x, (fromTop ? -1 : 1) / half.y,
                              (1 - lowZ) / (depthRange.y - depthRange.x));
    origin = Vec3(DVec2(viewport.x, viewport.y) + half, reversed ? depthRange.x : depthRange.y);
    matrix =
        Mat4(glm::scale(glm::translate(fromClip, DVec3(0, 0, reversed ? lowZ : 1)), clipPerWindow));
}

} // namespace chiaro::gl::internal
