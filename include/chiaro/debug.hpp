#pragma once

#include <cstdint>

namespace chiaro {

/// What `chiaro_debugColor` of `chiaro/debug.glsl` shows: `CHIARO_DEBUG_NORMALS` and so on.
enum class DebugView : std::int32_t {
    Off, ///< The picture.
    Normals,
    Ambient,
    Diffuse,
    Specular,
    Transmission,
    Indirect,
    Emission,
    Shadows,    ///< Of the light that arrives: white lit, blue turned away, red blocked.
    OneLight,   ///< The terms of one light.
    LightCount, ///< A heat map of the lights that the point has to look at.
};

/// Whether a view shows light, to expose and tone map. The others are linear colours up to 1.
[[nodiscard]] constexpr bool showsLight(DebugView view) {
    return view != DebugView::Normals && view != DebugView::Shadows &&
           view != DebugView::LightCount;
}

} // namespace chiaro
