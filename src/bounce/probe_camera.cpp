#include "bounce/probe_camera.hpp"

namespace chiaro::gl::internal {
namespace {

BouncePass passFor(Vec3 position, IVec2 face, float spacing) {
    // A right angle with no far plane. Depth is clamped, so the near plane cuts nothing off.
    detail::DMat4 projection(1);
    projection[2] = {0, 0, -1, -1};
    projection[3] = {0, 0, -0.02 * spacing, 0};
    const detail::DMat3 basis(glm::transpose(detail::ProbeCube{}.chiaro_faceBasis(face)));
    return {detail::mapCamera(basis, basis * detail::DVec3(position), projection, 0, HUGE_VAL),
            position};
}

} // namespace

ProbeCamera::ProbeCamera(const Gl& gl, Draw draw)
    : gl_(gl), draw_(std::move(draw)),
      pixels_(gl, cubeTile(CHIARO_FACE_PIXELS),
              {GL_RGBA32F, GL_RGBA32F, GL_RGBA32F, GL_DEPTH_COMPONENT32F}),
      nearnessSamples_(gl, IVec2(CHIARO_NEARNESS_TILE + 2 * CHIARO_NEARNESS_BORDER), {GL_RGBA32F}),
      surfels_(probePass(gl, "probe_surfels.frag")),
      nearness_(probePass(gl, "probe_nearness.frag")), margin_(probePass(gl, "probe_margin.frag")) {
}

void ProbeCamera::capture(const DrawState& state, const ProbeStore& store, int index) const {
    const Vec3 position = store.positionOf(index);
    pixels_.bind();
    pixels_.clear();
    // Undoes our last pass, whose program would override an engine's program pipeline.
    gl_.UseProgram(0);
    state.neutralise();
    for (int number = 0; number < 6; ++number) {
        const IVec2 face(number % 3, number / 3);
        pixels_.bind(face * CHIARO_FACE_PIXELS, IVec2(CHIARO_FACE_PIXELS));
        gl_.Enable(GL_DEPTH_TEST);
        gl_.Enable(GL_DEPTH_CLAMP);
        draw_(passFor(position, face, store.lattice().spacing.x));
        state.neutralise();
    }

    const BoundTexture positions(gl_, 0, GL_TEXTURE_2D, pixels_.texture(0));
    const BoundTexture albedos(gl_, 1, GL_TEXTURE_2D, pixels_.texture(1));
    const BoundTexture emissions(gl_, 2, GL_TEXTURE_2D, pixels_.texture(2));
    const auto drawTile = [&](const ScreenPass& pass, const RenderTarget& target, IVec2 size) {
        const IVec2 corner = store.tileOf(index) * size;
        target.bind(corner, size);
        pass.set("corner", corner);
        pass.draw();
    };
    const auto use = [&](const ScreenPass& pass) {
        pass.use();
        pass.set("probe", position);
        pass.set("spacing", store.lattice().spacing);
    };
    use(surfels_);
    surfels_.set("albedos", 1);
    surfels_.set("emissions", 2);
    drawTile(surfels_, store.surfels, cubeTile(CHIARO_FACE_SURFELS));

    nearnessSamples_.bind();
    use(nearness_);
    nearness_.draw();
    const BoundTexture samples(gl_, 1, GL_TEXTURE_2D, nearnessSamples_.texture());
    use(margin_);
    margin_.set("samples", 1);
    drawTile(margin_, store.nearness, IVec2(CHIARO_NEARNESS_TILE));
}

} // namespace chiaro::gl::internal
