#pragma once

#include <chiaro/types.hpp>

#include <array>
#include <cmath>

namespace chiaro::test {

inline constexpr std::array allModels{Model::Lambert, Model::Phong, Model::BlinnPhong, Model::Toon,
                                      Model::Pbr};

/// The unit vector in the xz plane with this cosine to +z, the default normal.
inline Vec3 atCosine(float cosine) {
    return {std::sqrt(1 - cosine * cosine), 0, cosine};
}

inline Vec3 atDegrees(float degrees) {
    return {std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees))};
}

/// A white light of intensity 1 that a surface sees in this direction.
inline DirectionalLight sunFrom(Vec3 toLight) {
    return {.direction = -toLight};
}

} // namespace chiaro::test
