#pragma once

#include <chiaro/light_set.hpp>
#include <chiaro/shadows/settings.hpp>

#include <map>

namespace chiaro::gl::internal {

/// The lights that have shadows turned on, of any number of sets.
class EnabledLights {
public:
    void enable(LightId id, const ShadowSettings& settings);
    void disable(LightId id) { settings_.erase(id); }
    [[nodiscard]] bool isEnabled(LightId id) const { return settings_.contains(id); }

    /// Calls `visit(id, settings)` for each one that the set contains.
    template <class Visit>
    void forEachIn(const LightSet& set, const Visit& visit) const {
        for (const auto& [id, settings] : settings_) {
            if (set.contains(id)) {
                visit(id, settings);
            }
        }
    }

    /// Notes a set, and forgets the lights of noted ones that are gone with all their copies.
    void follow(const LightSet& set);

private:
    std::map<LightId, ShadowSettings> settings_;
    std::map<std::uint32_t, std::weak_ptr<const std::uint32_t>> families_;
};

} // namespace chiaro::gl::internal
