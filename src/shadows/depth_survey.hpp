#pragma once

#include "device/buffer.hpp"
#include "device/fence.hpp"
#include "device/render_target.hpp"
#include "device/screen_pass.hpp"

#include <chiaro/gl/shadows.hpp>
#include <chiaro/shadows/view_volume.hpp>

namespace chiaro::gl::internal {

/// Finds the depths at which one view sees casters, from a small picture of them. A result arrives
/// some updates late, except after a cut, when the old one would mislead and so it waits.
class DepthSurvey {
public:
    /// Needs the upload binding kept, as `update` does.
    explicit DepthSurvey(const Gl& gl);

    /// Returns whether it drew the casters, as those of this light.
    bool update(const ViewVolume& view, const ShadowOptions& options, LightId light);

    /// Says that casters have changed.
    void invalidate(const Bounds& bounds);

    /// In ascending order.
    [[nodiscard]] std::span<const float> depths() const { return depths_; }

    [[nodiscard]] std::size_t bytes() const { return target_.bytes() + copy_.bytes(); }

private:
    [[nodiscard]] double change(const ViewVolume& from, const ViewVolume& to) const;
    void draw(const ShadowPass& pass, const ShadowOptions& options);
    void read();

    const Gl& gl_;
    RenderTarget target_;
    RenderTarget unwritten_; ///< The copy must have a framebuffer, and not the one that it reads.
    ScreenPass copier_;
    Buffer<float> copy_;
    Fence copied_;

    std::optional<ViewVolume> lastView_;
    std::optional<ViewVolume> drawnView_;
    MapCamera camera_;
    int age_ = 0; ///< In updates.
    bool isOutdated_ = false;
    std::vector<float> depths_;
};

} // namespace chiaro::gl::internal
