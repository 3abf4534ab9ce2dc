#pragma once

#include "bounce/probe_store.hpp"
#include "device/draw_state.hpp"

#include <chiaro/gl/bounce.hpp>

namespace chiaro::gl::internal {

/// Has the engine draw what a probe sees, and keeps that as its surfels and nearness tile.
class ProbeCamera {
public:
    using Draw = std::function<void(const BouncePass&)>;

    /// Needs a neutral `DrawState`.
    ProbeCamera(const Gl& gl, Draw draw);

    /// If the engine throws, the store is as it was.
    void capture(const DrawState& state, const ProbeStore& store, int index) const;

    [[nodiscard]] std::size_t bytes() const { return pixels_.bytes() + nearnessSamples_.bytes(); }

private:
    const Gl& gl_;
    Draw draw_;
    RenderTarget pixels_;
    RenderTarget nearnessSamples_;
    ScreenPass surfels_;
    ScreenPass nearness_;
    ScreenPass margin_;
};

} // namespace chiaro::gl::internal
