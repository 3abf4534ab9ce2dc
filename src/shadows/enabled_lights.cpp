#include "shadows/enabled_lights.hpp"

namespace chiaro::gl::internal {

void EnabledLights::enable(LightId id, const ShadowSettings& settings) {
    // Older generations of the slot are stale. A newer one stays, since it may be this id that is.
    settings_.erase(settings_.lower_bound({.family = id.family, .slot = id.slot}),
                    settings_.lower_bound(id));
    settings_[id] = settings;
}

void EnabledLights::follow(const LightSet& set) {
    if (const auto& family = set.family()) {
        families_.try_emplace(*family, family);
    }
    std::erase_if(families_, [this](const auto& family) {
        const bool isGone = family.second.expired();
        if (isGone) {
            std::erase_if(settings_,
                          [&](const auto& light) { return light.first.family == family.first; });
        }
        return isGone;
    });
}

} // namespace chiaro::gl::internal
