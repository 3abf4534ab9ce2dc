#pragma once

#include <chiaro/detail/glsl.hpp>

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace chiaro::detail {
struct ToneMappingGlsl : Glsl {
#include "chiaro/tone_mapping.glsl"
};
} // namespace chiaro::detail

#pragma pop_macro("max")
#pragma pop_macro("min")

namespace chiaro {

/// Each stop doubles the brightness.
[[nodiscard]] inline Vec3 expose(Vec3 color, float stops) {
    return detail::ToneMappingGlsl{}.chiaro_expose(color, stops);
}

/// The stops of a camera at this exposure value, for a scene in candela and lux: about 15 in
/// sunlight and 7 indoors.
[[nodiscard]] inline float stopsAtEv100(float ev100) {
    return detail::ToneMappingGlsl{}.chiaro_stopsAtEv100(ev100);
}

/// Khronos PBR Neutral: keeps base colours and hues. The result is linear, in 0..1.
[[nodiscard]] inline Vec3 toneMapNeutral(Vec3 color) {
    return detail::ToneMappingGlsl{}.chiaro_toneMapNeutral(color);
}

/// A film-like curve with more contrast. The result is linear, in 0..1.
[[nodiscard]] inline Vec3 toneMapAces(Vec3 color) {
    return detail::ToneMappingGlsl{}.chiaro_toneMapAces(color);
}

} // namespace chiaro
