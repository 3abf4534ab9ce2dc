#pragma once

#include <chiaro/srgb.hpp>

namespace chiaro {
namespace detail {
struct HeatGlsl : SrgbGlsl {
#include "chiaro/heat.glsl"
};
} // namespace detail

/// The linear colour of a count in `DebugView::LightCount`, for a legend. The scale ends at 64.
[[nodiscard]] inline Vec3 heat(float count) {
    return detail::HeatGlsl{}.chiaro_heat(count);
}

} // namespace chiaro
