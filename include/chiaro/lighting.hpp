#pragma once

#include <chiaro/arrival.hpp>

namespace chiaro {

[[nodiscard]] inline Radiance operator+(const Radiance& a, const Radiance& b) {
    return detail::Glsl{}.chiaro_add(a, b);
}

inline Radiance& operator+=(Radiance& sum, const Radiance& term) {
    return sum = sum + term;
}

/// The response of the material's model, less the colours that `tint` applies to the sum.
[[nodiscard]] inline Response respond(const Material& material, const Surface& surface,
                                      const Arrival& arrival) {
    return detail::Glsl{}.chiaro_respond(material, surface, arrival);
}

/// Adds one light to a sum. Visibility is 1 in the open and 0 in a cast shadow.
[[nodiscard]] inline Radiance accumulate(const Radiance& sum, const Arrival& arrival,
                                         float visibility, const Response& response) {
    return detail::Glsl{}.chiaro_accumulate(sum, arrival, visibility, response);
}

/// Applies the material's ambient and diffuse colours, once, to a sum of `respond`.
[[nodiscard]] inline Radiance tint(const Material& material, const Radiance& sum) {
    return detail::Glsl{}.chiaro_tint(material, sum);
}

/// Shades a surface with an arrival that may be in shadow.
[[nodiscard]] inline Radiance shade(const Arrival& arrival, float visibility,
                                    const Material& material, const Surface& surface) {
    return detail::Glsl{}.chiaro_shade(arrival, visibility, material, surface);
}

/// Shades a surface with one light. Does not validate.
template <LightType L>
[[nodiscard]] Radiance shade(const L& light, const Material& material, const Surface& surface) {
    return detail::Glsl{}.chiaro_shade(light, material, surface);
}

/// The linear, unclamped colour of a surface: every term and the emission.
[[nodiscard]] inline Vec3 color(const Material& material, const Radiance& radiance) {
    return detail::Glsl{}.chiaro_color(material, radiance);
}

} // namespace chiaro
