#include "viewer/render/renderer.hpp"

#include <chiaro/camera.hpp>

#include <algorithm>

namespace viewer {
namespace {

int sampleCount() {
    GLint most = 0;
    glGetIntegerv(GL_MAX_COLOR_TEXTURE_SAMPLES, &most);
    return std::min(most, 4);
}

Pass passFor(const Settings& settings) {
    if (settings.showsPicture()) {
        return settings.path == Path::Deferred ? Pass::GBuffer : Pass::Lit;
    }
    return settings.show == Show::Cascades ? Pass::Cascades : Pass::Debug;
}

void resolve(const support::Target& from, const support::Target& to) {
    const glm::ivec2 size = to.size();
    to.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer());
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace

Renderer::Renderer(const chiaro::gl::Loader& loader) : lighting_(loader), geometry_(lighting_) {}

void Renderer::load(const Scene& scene) {
    geometry_.load(scene);
    indirect_.forgetProbes();
}

void Renderer::settle(const Scene& scene, const Settings& settings, glm::ivec2 size,
                      const Progress& progress) {
    if (!settings.hasProbes()) {
        return;
    }
    view_ = scene.camera.view(size, scene.bounds());

    // Light and shadows would be wasted on probes that are not all there yet.
    Settings shadowless = settings;
    shadowless.shadows = false;
    shadowMaps_.prepare(scene, shadowless);
    indirect_.prepare(scene, settings, {.captures = 64, .relights = 0});
    while (bounce()->progress().waiting > 0) {
        lighting_.update(scene.lights, view_);
        progress("Capturing probes", bounce()->progress().done);
    }
    shadowMaps_.prepare(scene, settings);
    indirect_.prepare(scene, settings, {.relights = settings.probes});
    do {
        lighting_.update(scene.lights, view_);
        progress("Bouncing light", bounce()->progress().done);
    } while (!bounce()->progress().settled);
}

const support::Target& Renderer::canvas(glm::ivec2 size, bool multisampled) {
    std::optional<support::Target>& target = multisampled ? multisampled_ : frame_;
    if (!target || target->size() != size) {
        deferred_.forgetTarget();
        target.emplace(size, std::vector<GLenum>{GL_RGBA32F}, multisampled ? sampleCount() : 0);
    }
    return *target;
}

const support::Target& Renderer::render(const Scene& scene, const Settings& settings,
                                        glm::ivec2 size) {
    const support::Target& target = canvas(size, settings.antialias);
    const bool isLit = settings.showsPicture();
    const Layer solid = isLit && settings.blending ? Layer::Solid : Layer::All;
    view_ = scene.camera.view(size, scene.bounds());
    settings_ = settings;

    timer_.beginFrame();
    target.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    if (isLit && !settings.clay) {
        screen_.drawBackdrop(scene, size);
    } else {
        constexpr glm::vec4 black(0, 0, 0, 1);
        glClearBufferfv(GL_COLOR, 0, &black.x);
    }
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(scene, Pass::Depth, solid);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    timer_.endStage("Depth");

    shadowMaps_.prepare(scene, settings);
    indirect_.prepare(scene, settings);
    lighting_.update(scene.lights, view_, {target.depth(), settings.antialias});
    lighting_.bind();
    timer_.endStage("Lights");

    glDepthMask(GL_FALSE);
    if (settings.show == Show::Atlas) {
        screen_.drawAtlas(shadows() != nullptr ? shadows()->atlasTexture() : 0, size);
    } else if (const Pass pass = passFor(settings); pass == Pass::GBuffer) {
        deferred_.begin(target);
        draw(scene, pass, solid);
        deferred_.finish(scene, view_, target);
    } else {
        draw(scene, pass, solid);
    }
    if (isLit && scene.sky && scene.sky->panorama) {
        indirectViews_.drawSky(scene.camera, size);
    }
    if (settings.show == Show::Probes) {
        glDepthMask(GL_TRUE);
        indirectViews_.drawProbes(bounce()->lattice(), scene.camera, view_.projection * view_.view);
        glDepthMask(GL_FALSE);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    if (solid != Layer::All) {
        draw(scene, Pass::Lit, Layer::Blended);
    }
    if (settings.wireframe) {
        drawWireframe(scene);
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    timer_.endStage("Shading");

    if (settings.antialias) {
        resolve(target, canvas(size, false));
    }
    return *frame_;
}

void Renderer::present(const Settings& settings) {
    if (settings_.antialias) {
        screen_.present(multisampled_->color(), sampleCount(), settings);
    } else {
        screen_.present(frame_->color(), 0, settings);
    }
}

void Renderer::draw(const Scene& scene, Pass pass, Layer layer) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    geometry_.draw(scene, {.pass = pass,
                           .toClip = view_.projection * view_.view,
                           .layer = layer,
                           .eye = chiaro::Eye(view_).position,
                           .hardensOnContact = shadowMaps_.hardensOnContact(),
                           .debugView = settings_.debugView(),
                           .debugLight = settings_.light,
                           .clay = settings_.clay});
}

Snapshot Renderer::snapshot() const {
    return {view_, shadows() != nullptr ? std::optional(shadows()->snapshot()) : std::nullopt,
            indirect_.sky() != nullptr ? indirect_.sky()->snapshot() : chiaro::SkySnapshot{},
            bounce() != nullptr ? bounce()->snapshot() : chiaro::BounceSnapshot{}, settings_};
}

void Renderer::drawWireframe(const Scene& scene) {
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(-1, -4);
    draw(scene, Pass::Lines, Layer::All);
    glDisable(GL_POLYGON_OFFSET_LINE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

} // namespace viewer
