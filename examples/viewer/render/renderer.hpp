#pragma once

#include "support/target.hpp"
#include "viewer/files/progress.hpp"
#include "viewer/render/deferred_path.hpp"
#include "viewer/render/frame_timer.hpp"
#include "viewer/render/geometry.hpp"
#include "viewer/render/indirect_light.hpp"
#include "viewer/render/indirect_views.hpp"
#include "viewer/render/screen.hpp"
#include "viewer/render/shadow_maps.hpp"

namespace viewer {

/// What the CPU needs, beside the scene, to shade a frame again.
struct Snapshot {
    chiaro::View view;
    std::optional<chiaro::ShadowSnapshot> shadows{};
    chiaro::SkySnapshot sky{};
    chiaro::BounceSnapshot bounce{};
    Settings settings{};
};

/// A depth pre-pass, Chiaro's light culling and shadow maps, then forward or deferred shading.
class Renderer {
public:
    explicit Renderer(const chiaro::gl::Loader& loader);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Uploads the scene that later calls draw. If it throws, the last one stays.
    void load(const Scene& scene);

    /// Works on the bounce light, if that is on, until it no longer changes.
    void settle(const Scene& scene, const Settings& settings, glm::ivec2 size,
                const Progress& progress);

    /// Draws a frame from the scene's camera, in linear light.
    const support::Target& render(const Scene& scene, const Settings& settings, glm::ivec2 size);

    /// Draws the last frame into the bound framebuffer, as a display should show it.
    void present(const Settings& settings);

    /// Draws more objects with the last frame's view and lights, into the bound framebuffer.
    void draw(const Scene& scene, Pass pass, Layer layer);

    /// Of the last frame.
    [[nodiscard]] Snapshot snapshot() const;

    /// Null while shadows are off.
    [[nodiscard]] const chiaro::gl::Shadows* shadows() const { return shadowMaps_.get(); }

    /// Null while bounce light is off.
    [[nodiscard]] const chiaro::gl::Bounce* bounce() const { return indirect_.bounce(); }

    [[nodiscard]] const support::Target& frame() const { return *frame_; }
    [[nodiscard]] const chiaro::View& view() const { return view_; }
    [[nodiscard]] const chiaro::gl::Lighting& lighting() const { return lighting_; }
    [[nodiscard]] const std::vector<StageTime>& times() const { return timer_.stages(); }

private:
    /// The target to draw into, of this size.
    const support::Target& canvas(glm::ivec2 size, bool multisampled);
    void drawWireframe(const Scene& scene);

    chiaro::gl::Lighting lighting_;
    Geometry geometry_;
    ShadowMaps shadowMaps_{lighting_, geometry_};
    IndirectLight indirect_{lighting_, geometry_};
    IndirectViews indirectViews_{lighting_};
    DeferredPath deferred_{lighting_};
    Screen screen_;
    FrameTimer timer_;
    chiaro::View view_;
    Settings settings_;
    std::optional<support::Target> frame_;
    std::optional<support::Target> multisampled_;
};

} // namespace viewer
