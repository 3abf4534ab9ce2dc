#pragma once

#include "viewer/scene/scene.hpp"

#include <array>
#include <string_view>

namespace viewer {

/// What the command line and the panel call an enum's values, in the enum's order.
template <class Enum>
inline constexpr std::array<const char*, 0> names{};

template <>
inline constexpr std::array names<Shading>{"flat", "gouraud", "phong"};

template <>
inline constexpr std::array names<chiaro::Model>{"lambert", "phong", "blinn", "toon", "pbr"};

template <>
inline constexpr std::array names<chiaro::Fade>{"smooth", "gltf", "hard"};

} // namespace viewer
