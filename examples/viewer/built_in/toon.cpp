#include "viewer/built_in/scenes.hpp"

namespace viewer {
namespace {

chiaro::Material cel(glm::vec3 color, glm::vec3 formShadow, int bands, float gloss) {
    chiaro::Material material = classicMaterial(color, glm::vec3(gloss), 110);
    material.model = chiaro::Model::Toon;
    material.bands = bands;
    material.threshold = bands == 1 ? 0.3f : 0.05f;
    material.formShadow = formShadow;
    material.castShadow = formShadow * 0.7f;
    material.rim = glm::vec3(0.6f * gloss);
    return material;
}

Mesh vase() {
    std::vector<glm::vec2> outline;
    for (int step = 0; step <= 48; ++step) {
        const float up = static_cast<float>(step) / 48;
        outline.emplace_back(0.62f - 0.1f * up + 0.3f * std::sin(6.6f * up - 0.45f), 2.5f * up);
    }
    outline.insert(outline.end(), {{0.38f, 2.5f}, {0.2f, 2}, {0, 2}});
    return lathe(outline, 64);
}

} // namespace

Scene toonScene() {
    Scene scene;
    const auto add = [&](const char* name, Mesh mesh, const chiaro::Material& material,
                         const glm::mat4& transform) {
        return scene.add(Object{scene.add(std::move(mesh)),
                                scene.add(Material{.name = name, .lit = material}), transform});
    };
    add("Dais", lathe({{0, -0.5f}, {4.7f, -0.5f}, {4.7f, 0}, {0, 0}}, 96),
        cel({0.85f, 0.7f, 0.48f}, {0.3f, 0.17f, 0.24f}, 1, 0), placed({0, 0, 0}));
    add("One step", sphere(96), cel({0.9f, 0.14f, 0.12f}, {0.26f, 0.02f, 0.13f}, 1, 0.8f),
        placed({-2.85f, 1.05f, 0.5f}, glm::vec3(1.05f)));
    add("Four bands", vase(), cel({0.1f, 0.62f, 0.6f}, {0.02f, 0.08f, 0.24f}, 4, 0.6f),
        placed({2.85f, 0, 0.5f}));
    const std::size_t spinner =
        add("Two bands", knot(256), cel({0.95f, 0.62f, 0.08f}, {0.4f, 0.09f, 0.08f}, 2, 0.7f),
            glm::mat4(1));

    scene.lights.setAmbient(glm::vec3(0.04f));
    scene.add("Sun",
              chiaro::DirectionalLight{.direction = {0.75f, -0.8f, -0.5f}, .intensity = 0.9f});
    const auto firefly = scene.add("Firefly", chiaro::PointLight{.range = 2,
                                                                 .color = {0.5f, 0.7f, 1},
                                                                 .intensity = 0.3f,
                                                                 .attenuation = {1, 0, 0},
                                                                 .fade = chiaro::Fade::Hard});
    const std::size_t bulb = addBulb(scene, {2, 2.6f, 4}, 0.07f);
    scene.animate = [=](Scene& now, float time) {
        now.objects[spinner].transform =
            glm::rotate(placed({0, 1.75f, 0}, glm::vec3(1.65f)), 0.4f * time + 0.25f, {0, 1, 0});
        moveLight(now, firefly, bulb, {2.9f * std::sin(0.5f * time + 0.55f), 0.9f, 2});
    };
    scene.backdrop = {{0.1f, 0.3f, 0.7f}, {0.25f, 0.5f, 0.8f}, {0.13f, 0.12f, 0.36f}};
    scene.camera = Camera::lookingAt({0, 0.55f, 0}, {0, 4.2f, 12});
    return scene;
}

} // namespace viewer
