#pragma once

#include <chiaro/bounds.hpp>
#include <chiaro/chiaro.hpp>

#include <vector>

namespace host {

/// The scene that every host draws: boxes on a floor, under a sun and lamps of each kind.
struct Courtyard {
    explicit Courtyard(const chiaro::Vec3& middle = chiaro::Vec3(0));

    /// From above one corner, with whatever conventions GLM is set to.
    [[nodiscard]] chiaro::View view(int side) const;

    /// Whether a box lies between this point and the sun, by ray casting.
    [[nodiscard]] bool hidesSunFrom(const chiaro::Vec3& point) const;

    chiaro::Vec3 center;
    chiaro::Bounds bounds;
    chiaro::Bounds aboveFloor{bounds.low + chiaro::Vec3(0, 1, 0), bounds.high};
    std::vector<chiaro::Bounds> boxes;
    chiaro::LightSet lights;
    chiaro::Vec3 toSun;
    std::vector<chiaro::LightId> shadowed; ///< The sun comes first.

    /// That of every surface; shaders.hpp has it in GLSL.
    chiaro::Material material{.model = chiaro::Model::Pbr, .diffuse = {0.8f, 0.5f, 0.3f}};
};

} // namespace host
