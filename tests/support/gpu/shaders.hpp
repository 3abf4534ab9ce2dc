#pragma once

#include <chiaro/types.hpp>

#include <string>

namespace chiaro::test {

template <class T>
inline constexpr const char* glslName = nullptr;
template <>
inline constexpr const char* glslName<DirectionalLight> = "ChiaroDirectionalLight";
template <>
inline constexpr const char* glslName<PointLight> = "ChiaroPointLight";
template <>
inline constexpr const char* glslName<SpotLight> = "ChiaroSpotLight";
template <>
inline constexpr const char* glslName<Material> = "ChiaroMaterial";

/// The line that includes the snippet with this stem.
[[nodiscard]] std::string include(const std::string& stem);

/// A snippet, expanded, with an error in it. Throws if it does not hold the right text.
[[nodiscard]] std::string planted(const std::string& stem, std::string_view right,
                                  std::string_view wrong);

} // namespace chiaro::test
