#include "shadows/depth_survey.hpp"

#include "device/draw_state.hpp"

namespace chiaro::gl::internal {
namespace {

using detail::DMat4;
using detail::DVec3;
using detail::DVec4;

constexpr int side = 64;
constexpr int texelCount = side * side;
constexpr int vertexCount = texelCount / 16;

/// Without caching, casters may change unreported, so a survey lasts only so many updates.
constexpr int lifetime = 8;

constexpr IndexedTarget feedbackTarget{
    GL_TRANSFORM_FEEDBACK_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING,
    GL_TRANSFORM_FEEDBACK_BUFFER_START, GL_TRANSFORM_FEEDBACK_BUFFER_SIZE};

/// Sees what the view does, in the conventions of a shadow map.
MapCamera cameraOf(const ViewVolume& view) {
    const detail::Camera& camera = view.camera;
    DMat4 rows = glm::transpose(camera.toClip);
    if (camera.clipDepth == ClipDepth::ZeroToOne) {
        rows[2] = 2.0 * rows[2] - rows[3];
    }
    const bool isReversed = camera.perspective ? glm::dot(rows[2], DVec4(camera.eye, 1)) > 0
                                               : glm::dot(DVec3(rows[2]), camera.forward) < 0;
    rows[2] *= isReversed ? -1 : 1;
    rows[0] *= glm::determinant(rows) > 0 ? -1 : 1; // keeps the winding

    const detail::DMat3 basis = detail::lightBasis(camera.forward);
    DMat4 toWorld(glm::transpose(basis));
    toWorld[3] = DVec4(camera.eye, 1);
    return detail::mapCamera(basis, basis * camera.eye, glm::transpose(rows) * toWorld,
                             view.nearest, view.farthest);
}

RenderTarget depthTarget(const Gl& gl, int size) {
    const DrawState state(gl);
    return {gl, IVec2(size), {GL_DEPTH_COMPONENT32F}};
}

} // namespace

DepthSurvey::DepthSurvey(const Gl& gl)
    : gl_(gl), target_(depthTarget(gl, side)), unwritten_(depthTarget(gl, 1)),
      copier_(gl, Program::capturing(gl, shaderText("depth_survey.vert"), "texels"), vertexCount),
      copy_(gl, texelCount, GL_STREAM_READ), copied_(gl) {}

bool DepthSurvey::update(const ViewVolume& view, const ShadowOptions& options, LightId light) {
    if (copied_.isPassed()) {
        read();
    }
    ++age_;
    const bool isCut = !lastView_ || change(*lastView_, view) > 0.5;
    const bool isDue =
        isCut || (!copied_.isSet() && (isOutdated_ || change(*drawnView_, view) > 1.0 / 16 ||
                                       (!options.caching && age_ >= lifetime)));
    if (isDue) {
        const MapCamera camera = cameraOf(view);
        draw({camera, light, Casters::All}, options);
        camera_ = camera;
        drawnView_ = view;
        age_ = 0;
        isOutdated_ = false;
    }
    if (isCut) {
        read();
    }
    lastView_ = view;
    return isDue;
}

void DepthSurvey::invalidate(const Bounds& bounds) {
    isOutdated_ = isOutdated_ || camera_.bounds.overlaps(bounds);
}

/// About 1 where a view has moved by the depth of what it sees, or turned by a radian, or where
/// its width or a plane has changed threefold.
double DepthSurvey::change(const ViewVolume& from, const ViewVolume& to) const {
    if (from.camera.perspective != to.camera.perspective) {
        return HUGE_VAL;
    }
    const auto growth = [](double a, double b) { return a == b ? 0 : std::abs(std::log(a / b)); };
    const double turn = glm::distance(from.camera.forward, to.camera.forward);
    const double zoom = growth(from.diagonal(1), to.diagonal(1));
    const double way = glm::distance(from.camera.eye, to.camera.eye);
    if (!to.camera.perspective) {
        const double planes = std::abs(from.nearest - to.nearest);
        return std::max({turn, zoom, std::max(way, planes) / to.diagonal(0)});
    }
    const double depth =
        depths_.empty() ? std::sqrt(to.nearest * to.reach()) : double{depths_[depths_.size() / 2]};
    return std::max({turn, zoom, way / depth, growth(from.nearest, to.nearest) / 2,
                     growth(from.reach(), to.reach()) / 2});
}

void DepthSurvey::draw(const ShadowPass& pass, const ShadowOptions& options) {
    const DrawState state(gl_);
    target_.bind();
    target_.clear();
    gl_.Enable(GL_DEPTH_TEST);
    options.draw(pass);

    state.neutralise();
    unwritten_.bind();
    const BoundTexture depths(gl_, 0, GL_TEXTURE_2D, target_.texture());
    const auto plain = keepBuffer(gl_, feedbackTarget.target, feedbackTarget.binding);
    const auto indexed = keepBufferAt(gl_, feedbackTarget, 0);
    gl_.BindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, copy_.name());
    gl_.Enable(GL_RASTERIZER_DISCARD);
    copier_.use();
    gl_.BeginTransformFeedback(GL_POINTS);
    drawVertices(gl_, GL_POINTS, 0, vertexCount);
    gl_.EndTransformFeedback();
    copied_.set();
}

void DepthSurvey::read() {
    copied_.clear();
    depths_.resize(texelCount);
    copy_.bindForUpload();
    gl_.GetBufferSubData(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(copy_.bytes()),
                         depths_.data());
    const DMat4 toView = glm::transpose(glm::inverse(DMat4(camera_.projection)));
    auto kept = depths_.begin();
    for (int texel = 0; texel < texelCount; ++texel) {
        const double stored = depths_[static_cast<std::size_t>(texel)];
        const detail::DVec2 place =
            (detail::DVec2(IVec2(texel % side, texel / side)) + 0.5) / double{side};
        const DVec4 clip(2.0 * DVec3(place, stored) - 1.0, 1);
        const double depth = -glm::dot(toView[2], clip) / glm::dot(toView[3], clip);
        if (stored < 1 && std::abs(depth) < 1e30) {
            *kept++ = static_cast<float>(depth);
        }
    }
    depths_.erase(kept, depths_.end());
    std::ranges::sort(depths_);
}

} // namespace chiaro::gl::internal
