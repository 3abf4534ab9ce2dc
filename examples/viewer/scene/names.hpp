#pragma once

#include "viewer/scene/scene.hpp"

#include <array>
#include <string_view>

namespace viewer {

/// What the command line and the panel call an enum's values, in the enum's order.
template <class Enum>
inline constexpr std::array<const char*, 0> names{};

template <>
inline constexpr auto names<Shading> = std::to_array({"flat", "gouraud", "phong"});

template <>
inline constexpr auto names<chiaro::Model> = std::to_array({"lambert", "phong", "blinn", "toon",
                                                            "pbr"});

template <>
inline constexpr auto names<chiaro::Fade> = std::to_array({"smooth", "gltf", "hard"});

} // namespace viewer
