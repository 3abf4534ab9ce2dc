#pragma once

#include <chiaro/detail/shadows/lookup.hpp>
#include <chiaro/shadows/settings.hpp>

#include <algorithm>

namespace chiaro {

/// How many texels from a point the filter for an edge looks, in a map of this size.
[[nodiscard]] inline float shadowBlur(ShadowEdge edge, int mapSize) {
    if (edge == ShadowEdge::ContactHardening) {
        return static_cast<float>(std::clamp(mapSize / 16, 2, 32));
    }
    return edge == ShadowEdge::Hard ? CHIARO_HARD_BLUR : CHIARO_FILTERED_BLUR;
}

/// The texels along each side of a map that only the filter reads, so that it finds no seam.
[[nodiscard]] inline int shadowBorder(ShadowEdge edge, int mapSize) {
    return static_cast<int>(shadowBlur(edge, mapSize)) + 3;
}

/// What keeps a surface from shadowing itself. It is in proportion to the texels, so it suits a
/// scene of any scale.
struct ShadowBias {
    float slope = 0;    ///< Casters move away by this many texels' worth of their depth's slope.
    float distance = 0; ///< Receivers move towards the light by this, in world units.
};

/// For texels of this size in world units, around this place.
[[nodiscard]] inline ShadowBias shadowBias(ShadowEdge edge, float texelSize, Vec3 place) {
    const float rounding = detail::ShadowLayout{}.chiaro_rounding(place);
    // A tap reads texels up to 1 away on both axes, and glPolygonOffset takes only the steeper.
    const float reach = 1 + (edge == ShadowEdge::Hard ? CHIARO_HARD_BLUR : CHIARO_FILTERED_BLUR);
    return {.slope = 2 * (reach + (std::min)(rounding / texelSize, 4.0f)),
            .distance = detail::ShadowLayout{}.chiaro_receiverBias(texelSize, rounding)};
}

} // namespace chiaro
