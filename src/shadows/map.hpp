#pragma once

#include <chiaro/light_set.hpp>
#include <chiaro/shadows/atlas.hpp>
#include <chiaro/shadows/map_camera.hpp>

#include <bitset>

namespace chiaro::gl::internal {

/// One shadow map, and how much of what the atlas holds for it is still true.
struct Map {
    enum class State {
        Current,
        Patchy, ///< Moving casters have changed within the patch.
        Outdated,
        Empty, ///< What is there was never this map, so it cannot wait.
    };

    [[nodiscard]] bool exists() const { return tile.size > 0; }

    /// Notes that it must be drawn anew.
    void spoil(State worse) {
        state = std::max(state, worse);
        hasStaticLayer = false;
    }

    /// Notes a change of moving casters.
    void patch(const Bounds& bounds);

    AtlasTile tile;
    LightId light;
    MapCamera camera;
    bool flattensCasters = false; ///< Those before the near plane; else they are clipped.
    float slopeBias = 0;
    State state = State::Empty;
    bool hasStaticLayer = false; ///< The second texture holds its static casters alone.
    IVec2 patchLow{0};           ///< In texels from the tile's corner.
    IVec2 patchHigh{0};
};

/// A lamp's faces, or a sun's cascades for one view.
template <std::size_t most>
struct MapGroup {
    std::bitset<most> needed;
    int wantedSize = 0;
    int size = 0; ///< What the atlas has room for; 0 for none.
    std::array<Map, most> maps;
};

} // namespace chiaro::gl::internal
