#include "viewer/scene/material.hpp"

#include <algorithm>

// Blinn-Phong's exponent matches a microfacet lobe at 2 / alpha^2 - 2 (Walter et al. 2007), and
// alpha is roughness squared.

namespace viewer {

void setBaseColor(chiaro::Material& material, glm::vec3 color) {
    material.diffuse = color;
    material.ambient = color;
    material.formShadow = color * glm::vec3(0.16f, 0.16f, 0.26f);
    material.castShadow = color * glm::vec3(0.08f, 0.08f, 0.18f);
}

chiaro::Material classicMaterial(glm::vec3 color, glm::vec3 specular, float shininess) {
    const float roughness = specular == glm::vec3(0) ? 1 : std::pow(2 / (shininess + 2), 0.25f);
    chiaro::Material material{.shininess = shininess, .roughness = roughness, .specular = specular};
    setBaseColor(material, color);
    return material;
}

chiaro::Material pbrMaterial(glm::vec3 color, float metallic, float roughness) {
    const float shininess = 2 / std::pow(std::clamp(roughness, 0.2f, 0.8f), 4.f) - 2;
    chiaro::Material material{.model = chiaro::Model::Pbr,
                              .shininess = shininess,
                              .metallic = metallic,
                              .roughness = roughness,
                              .specular =
                                  glm::mix(glm::vec3(0.5f), color, metallic) * (1 - roughness)};
    setBaseColor(material, color);
    return material;
}

} // namespace viewer
