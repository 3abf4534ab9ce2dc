#include "viewer/render/indirect_light.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace viewer {
namespace {

chiaro::SkySource sourceOf(const Sky& sky) {
    if (!sky.panorama) {
        return sky.gradient;
    }
    const auto& [size, pixels] = *sky.panorama;
    return chiaro::SkyImage{{&pixels.front().x, 3 * pixels.size()}, size.x, size.y};
}

} // namespace

void IndirectLight::prepare(const Scene& scene, const Settings& settings,
                            const chiaro::gl::BounceBudget& budget) {
    scene_ = &scene;
    prepareSky(scene.sky);
    if (!settings.hasProbes() || settings.probes != probes_) {
        bounce_.reset();
    }
    if (!settings.hasProbes()) {
        return;
    }
    if (!bounce_) {
        const Bounds bounds = scene.bounds();
        const auto draw = [this](const chiaro::gl::BouncePass& pass) {
            geometry_.draw(*scene_, {Pass::Capture, pass.viewProjection, Layer::Casters, false});
        };
        bounce_.emplace(lighting_, chiaro::gl::BounceOptions{.draw = draw,
                                                             .bounds = {bounds.least, bounds.most},
                                                             .probes = settings.probes});
        probes_ = settings.probes;
        looks_.clear();
    }
    bounce_->setBudget(budget);
    bounce_->setIntensity(settings.bounceIntensity);
    reportChanges();
}

void IndirectLight::prepareSky(const std::optional<Sky>& wanted) {
    if (!wanted) {
        sky_.reset();
        return;
    }
    if (sky_ && *wanted == shown_) {
        return; // setting it again would unsettle the probes
    }
    if (!sky_) {
        sky_.emplace(lighting_, sourceOf(*wanted));
    } else if (!wanted->panorama || wanted->panorama != shown_.panorama) {
        sky_->set(sourceOf(*wanted));
    }
    sky_->setIntensity(wanted->intensity);
    sky_->setRotation(glm::mat3(glm::rotate(glm::mat4(1), wanted->turn, {0, 1, 0})));
    shown_ = *wanted;
}

void IndirectLight::reportChanges() {
    for (std::size_t index = 0; index < scene_->objects.size(); ++index) {
        const Object& object = scene_->objects[index];
        const Material& material = scene_->materials[object.material];
        const Look now{object.transform, material.lit.model, material.lit.diffuse,
                       material.lit.emission};
        Look& before = looks_.try_emplace(index, now).first->second;
        if (!material.unlit && before != now) {
            for (const glm::mat4& transform : {before.transform, now.transform}) {
                const Bounds bounds = scene_->meshes[object.mesh].bounds.transformed(transform);
                bounce_->invalidate({bounds.least, bounds.most});
            }
            before = now;
        }
    }
}

} // namespace viewer
