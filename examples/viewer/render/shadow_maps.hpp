#pragma once

#include "viewer/render/geometry.hpp"
#include "viewer/render/settings.hpp"

#include <chiaro/gl/shadows.hpp>

namespace viewer {

/// Keeps Chiaro's shadows in step with a scene's lights and the settings.
class ShadowMaps {
public:
    ShadowMaps(const chiaro::gl::Lighting& lighting, Geometry& geometry)
        : lighting_(lighting), geometry_(geometry) {}

    /// Call it before each `Lighting::update`, which then draws this scene's casters.
    void prepare(const Scene& scene, const Settings& settings);

    /// Null while shadows are off.
    [[nodiscard]] const chiaro::gl::Shadows* get() const { return shadows_ ? &*shadows_ : nullptr; }

    [[nodiscard]] bool hardensOnContact() const { return hardensOnContact_; }

private:
    const chiaro::gl::Lighting& lighting_;
    Geometry& geometry_;
    std::optional<chiaro::gl::Shadows> shadows_;
    std::vector<chiaro::LightId> enabled_;
    bool hardensOnContact_ = false;
};

} // namespace viewer
