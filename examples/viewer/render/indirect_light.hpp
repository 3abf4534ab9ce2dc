#pragma once

#include "viewer/render/geometry.hpp"
#include "viewer/render/settings.hpp"

#include <chiaro/gl/bounce.hpp>
#include <chiaro/gl/sky.hpp>

namespace viewer {

/// Keeps Chiaro's sky and probes in step with a scene and the settings.
class IndirectLight {
public:
    IndirectLight(const chiaro::gl::Lighting& lighting, Geometry& geometry)
        : lighting_(lighting), geometry_(geometry) {}

    /// Call it before each `Lighting::update`, which then draws this scene for the probes.
    void prepare(const Scene& scene, const Settings& settings,
                 const chiaro::gl::BounceBudget& budget = {});

    /// For another scene.
    void forgetProbes() { bounce_.reset(); }

    /// Each is null while it is off.
    [[nodiscard]] const chiaro::gl::Sky* sky() const { return sky_ ? &*sky_ : nullptr; }
    [[nodiscard]] const chiaro::gl::Bounce* bounce() const { return bounce_ ? &*bounce_ : nullptr; }

private:
    /// What the probes see of an object.
    struct Look {
        glm::mat4 transform;
        chiaro::Model model;
        glm::vec3 color;
        glm::vec3 emission;

        bool operator==(const Look&) const = default;
    };

    void prepareSky(const std::optional<Sky>& wanted);
    void reportChanges();

    const chiaro::gl::Lighting& lighting_;
    Geometry& geometry_;
    const Scene* scene_ = nullptr;

    std::optional<chiaro::gl::Sky> sky_;
    Sky shown_;

    std::optional<chiaro::gl::Bounce> bounce_;
    int probes_ = 0;
    std::map<std::size_t, Look> looks_; ///< By object.
};

} // namespace viewer
