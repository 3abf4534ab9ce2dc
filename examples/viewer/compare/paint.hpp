#pragma once

#include <chiaro/paint.hpp>

// The CPU twin of shaders/paint.glsl.

namespace viewer {

/// The factors that textures and vertex colours put on a material at one point.
struct Paint {
    glm::vec3 base;
    float occlusion;
    glm::vec3 specular;
    float metallic;
    glm::vec3 emission;
    float roughness;
};

[[nodiscard]] inline chiaro::Material painted(chiaro::Material material, const Paint& paint) {
    material.emission *= paint.emission;
    return chiaro::painted(
        material, {paint.base, paint.specular, paint.metallic, paint.roughness, paint.occlusion});
}

/// Paints light that was computed at the vertices.
[[nodiscard]] inline chiaro::Radiance
painted(chiaro::Radiance radiance, const chiaro::Material& material, const Paint& paint) {
    radiance.ambient *= paint.base * paint.occlusion;
    radiance.indirect *= paint.base * paint.occlusion;
    radiance.diffuse *= paint.base;
    radiance.transmission *= paint.base;
    radiance.specular *= paint.specular * glm::mix(glm::vec3(1), paint.base, material.metallic);
    return radiance;
}

} // namespace viewer
