#pragma once

#include "courtyard.hpp"

#include <chiaro/gl.hpp>

namespace host {

/// How an engine draws the scene when Chiaro asks.
struct Callbacks {
    std::function<void(const chiaro::MapCamera&)> drawDepth;
    std::function<void(const chiaro::MapCamera&)> drawCapture;
};

/// Chiaro with every feature on.
struct Rig {
    Rig(const chiaro::gl::Loader& loader, const Courtyard& scene, const Callbacks& callbacks);

    /// Updates until the bounce light is complete.
    void settle(const Courtyard& scene, const chiaro::View& view);

    chiaro::gl::Lighting lighting;
    chiaro::gl::Shadows shadows;
    chiaro::gl::Sky sky;
    chiaro::gl::Bounce bounce;
    chiaro::gl::Deferred deferred;
};

} // namespace host
