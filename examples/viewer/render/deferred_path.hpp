#pragma once

#include "support/g_buffer_target.hpp"
#include "viewer/scene/scene.hpp"

#include <optional>

namespace viewer {

/// The G-buffer and the pass that lights it.
class DeferredPath {
public:
    explicit DeferredPath(const chiaro::gl::Lighting& lighting) : deferred_(lighting) {}

    /// Call it when a target is replaced.
    void forgetTarget() { gBuffer_.reset(); }

    /// Binds a G-buffer over a target, for `Pass::GBuffer`.
    void begin(const support::Target& target);

    /// Lights it into that target, and leaves that bound.
    void finish(const Scene& scene, const chiaro::View& view, const support::Target& target);

private:
    chiaro::gl::Deferred deferred_;
    std::optional<support::GBufferTarget> gBuffer_;
};

} // namespace viewer
