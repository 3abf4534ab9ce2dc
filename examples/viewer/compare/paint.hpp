#pragma once

#include <chiaro/types.hpp>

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
    material.diffuse *= paint.base;
    material.formShadow *= paint.base;
    material.castShadow *= paint.base;
    material.ambient *= paint.base * paint.occlusion;
    material.occlusion *= paint.occlusion;
    material.transmission *= paint.base;
    material.specular *= paint.specular;
    material.emission *= paint.emission;
    material.metallic *= paint.metallic;
    material.roughness *= paint.roughness;
    return material;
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
