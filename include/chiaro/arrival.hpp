#pragma once

#include <chiaro/detail/glsl.hpp>

#include <type_traits>

namespace chiaro {

template <class T>
concept LightType = std::is_same_v<T, DirectionalLight> || std::is_same_v<T, PointLight> ||
    std::is_same_v<T, SpotLight>;

/// What reaches a position from a light: direction, falloff, cone and colours.
template <LightType L>
[[nodiscard]] Arrival arrive(const L& light, Vec3 position) {
    return detail::Glsl{}.chiaro_arrive(light, position);
}

} // namespace chiaro
