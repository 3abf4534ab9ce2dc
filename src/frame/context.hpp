#pragma once

#include "frame/light_buffer.hpp"

#include <chiaro/camera.hpp>
#include <chiaro/gl/lighting.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace chiaro::gl::internal {

class Compute;
class Part;

/// What a view was last updated with.
struct ViewRecord {
    GLuint sceneBuffer = 0;
    std::optional<Eye> eye{}; ///< None before its first update.
    std::uint64_t lightsVersion = 0;
};

/// What the views of one context have in common.
struct Context {
    Context(const Loader& loader, const Options& wanted);

    /// Fails if the lights have changed since the view sorted them.
    void requireCurrent(const ViewRecord& view) const;

    Gl gl;
    Options options;                  ///< Checked, and with the culling decided.
    std::shared_ptr<Compute> compute; ///< Null unless the culling uses it.
    std::unique_ptr<LightBuffer> lights;
    std::vector<Part*> parts; ///< Oldest first.
    std::vector<const ViewRecord*> views;
    std::uint64_t revisionCount = 0;
};

/// Lets the parts at a `Lighting`'s private side.
struct Access {
    [[nodiscard]] static const std::shared_ptr<Context>& context(const Lighting& lighting);
};

} // namespace chiaro::gl::internal
