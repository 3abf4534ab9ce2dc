#pragma once

#include "shadows/map.hpp"

#include <chiaro/shadows/cascades.hpp>
#include <chiaro/shadows/faces.hpp>

namespace chiaro::gl::internal {

/// A sun's maps for one view.
struct SunMaps {
    std::size_t light = 0; ///< Among the shadowed ones.
    Cascades fit;
    MapGroup<mostCascades> cascades;
};

/// The shadows that one view needs; or the region that bounce light is gathered in.
struct ShadowView {
    struct Need {
        LampDemand demand;
        int mapSize = 0;
    };

    /// `seen` is as for `sliceView`.
    void watch(const View& view, const CascadeOptions& cascades, std::span<const float> seen);

    /// A box, with as many pixels as bounce light needs there; or nothing.
    void watch(const std::optional<Bounds>& region);

    std::weak_ptr<const char> key;
    std::optional<ViewVolume> volume; ///< None while it shows nothing.
    Extent extent;
    ViewSlices slices;
    std::array<SunMaps, CHIARO_MOST_SUNS> suns;
    std::vector<Need> needs; ///< Of each shadowed light.
};

/// Around what all views see, about the middle of the first that sees anything.
[[nodiscard]] Extent extentOf(std::span<const ShadowView> views);

} // namespace chiaro::gl::internal
