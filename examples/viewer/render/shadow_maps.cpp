#include "viewer/render/shadow_maps.hpp"

namespace viewer {

void ShadowMaps::prepare(const Scene& scene, const Settings& settings) {
    hardensOnContact_ = false;
    // With no light to cast them, they would only make the shaders slower.
    const auto casts = [](const NamedLight& light) { return light.shadow.has_value(); };
    if (!settings.shadows || std::ranges::none_of(scene.namedLights, casts)) {
        shadows_.reset();
        return;
    }
    const Bounds bounds = scene.bounds();
    const chiaro::gl::ShadowOptions options{
        .draw =
            [this, &scene](const chiaro::gl::ShadowPass& pass) {
                geometry_.draw(scene, {Pass::Depth, pass.viewProjection, Layer::Casters});
            },
        .cascades = {.scene = chiaro::Bounds{bounds.least, bounds.most}}};
    if (shadows_) {
        shadows_->setOptions(options);
    } else {
        shadows_.emplace(lighting_, options);
    }

    for (const chiaro::LightId id : enabled_) {
        shadows_->disable(id);
    }
    enabled_.clear();
    for (const NamedLight& light : scene.namedLights) {
        if (std::optional shadow = light.shadow) {
            shadow->edge = settings.shadowEdge.value_or(shadow->edge);
            shadows_->enable(light.id, *shadow);
            hardensOnContact_ |= shadow->edge == chiaro::ShadowEdge::ContactHardening;
            enabled_.push_back(light.id);
        }
    }
}

} // namespace viewer
