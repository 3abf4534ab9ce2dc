#pragma once

#include <chiaro/gl/lighting.hpp>
#include <chiaro/shadows/map_camera.hpp>
#include <chiaro/shadows/settings.hpp>
#include <chiaro/shadows/snapshot.hpp>

#include <functional>
#include <limits>

namespace chiaro::gl {

/// Which casters count as moving is the engine's choice. The rest are static.
enum class Casters { All, Static, Moving };

/// One map for the engine to draw its casters into.
struct ShadowPass : MapCamera {
    LightId light{};
    Casters casters = Casters::All; ///< Always `All`, until moving casters are reported.
};

struct ShadowOptions {
    /// Draws the casters with `pass.viewProjection`. The framebuffer, viewport, scissor box and
    /// depth state are set: leave them. Face culling is off, and yours to turn on. It is called
    /// from `Lighting::update`, once for each map. Now and then, one is a small picture of what the
    /// view itself sees, which the others are fitted to.
    std::function<void(const ShadowPass& pass)> draw{};

    /// The atlas grows as needed up to this side, or the driver's limit. A power of two, from 256.
    int atlasSize = 8192;

    CascadeOptions cascades{};

    /// Keeps each map until its light changes or `invalidate` names bounds in it.
    bool caching = false;

    /// How many maps one update draws before outdated ones of point and spot lights wait their
    /// turn. Cascades, maps with nothing in them yet, and one waiting light are always drawn.
    std::size_t budget = (std::numeric_limits<std::size_t>::max)();
};

/// Of the last update.
struct ShadowStatistics {
    std::size_t maps = 0;          ///< In the atlas, for all views.
    std::size_t drawnMaps = 0;     ///< Wholly or in part.
    std::size_t waitingMaps = 0;   ///< Outdated, and put off by the budget.
    std::size_t shrunkLights = 0;  ///< Their maps are smaller than wanted: the atlas is full.
    std::size_t droppedLights = 0; ///< They shine with no shadow: the atlas is full.
    int atlasSize = 0;
    float atlasUse = 0;       ///< The share of it that maps take.
    bool outOfMemory = false; ///< The atlas is full because there was no memory for a larger one.
};

/// Shadows for a `Lighting` and its other views, for as long as this exists. Make it before you
/// expand shaders with `Lighting::features`. The rules of `Lighting` hold for it too.
class Shadows {
public:
    static constexpr std::size_t mostDirectionalLights = CHIARO_MOST_SUNS;

    Shadows(const Lighting& lighting, const ShadowOptions& options);
    Shadows(Shadows&&) noexcept;
    Shadows& operator=(Shadows&&) noexcept;
    ~Shadows();

    /// Gives a light shadows, or new settings. It counts while the updated set contains the id.
    void enable(LightId light, const ShadowSettings& settings = {});
    void disable(LightId light);
    [[nodiscard]] bool isEnabled(LightId light) const;

    [[nodiscard]] const ShadowOptions& options() const;

    /// Cheap enough for every frame. Cached maps stay, so `invalidate` if `draw` now draws others.
    void setOptions(const ShadowOptions& options);

    /// For caching: says that casters within these bounds have changed. Report both where a caster
    /// was and where it is. With `Casters::Moving`, the static ones there are not drawn again.
    void invalidate(const Bounds& bounds, Casters casters = Casters::All);

    /// Says that any caster may have changed.
    void invalidate();

    [[nodiscard]] ShadowStatistics statistics() const;

    /// The name of the 2D depth texture, to look at.
    [[nodiscard]] unsigned atlasTexture() const;

    /// The maps of the view that was updated last, for the CPU twin. This waits for the GPU.
    [[nodiscard]] ShadowSnapshot snapshot() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace chiaro::gl
