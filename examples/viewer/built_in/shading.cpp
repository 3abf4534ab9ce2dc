#include "viewer/built_in/scenes.hpp"

namespace viewer {

Scene shadingScene() {
    Scene scene;
    const std::size_t ball = scene.add(sphere(18));
    const std::size_t plinth = scene.add(cube());
    const std::size_t glaze = scene.add(Material{
        .name = "Glaze", .lit = classicMaterial({0.75f, 0.13f, 0.06f}, glm::vec3(0.8f), 70)});
    const std::size_t slate = scene.add(
        Material{.name = "Slate", .lit = classicMaterial({0.11f, 0.12f, 0.15f}, glm::vec3(0), 16)});
    addStage(scene, classicMaterial({0.2f, 0.25f, 0.33f}, glm::vec3(0), 16), 13);

    const auto exhibit = [&](Shading shading, const char* label, float x) {
        scene.add(Object{ball, glaze, placed({x, 1.68f, 0}), shading});
        scene.add(Object{plinth, slate, placed({x, 0.35f, 0}, {0.95f, 0.35f, 0.95f})});
        addLabel(scene, label, {x, 0.35f, 0.96f}, 0.22f);
    };
    exhibit(Shading::Flat, "FLAT", -2.55f);
    exhibit(Shading::Gouraud, "GOURAUD", 0);
    exhibit(Shading::Phong, "PHONG", 2.55f);

    scene.lights.setAmbient(glm::vec3(0.14f));
    const auto key = scene.add("Key", chiaro::SpotLight{.cutoff = glm::radians(34.f),
                                                        .penumbra = 0.8f,
                                                        .color = {1, 0.94f, 0.85f},
                                                        .intensity = 170});
    scene.add("Rim", chiaro::DirectionalLight{.direction = {-1, -0.15f, 0.5f},
                                              .color = {0.4f, 0.65f, 1},
                                              .intensity = 0.5f});
    const std::size_t bulb = addBulb(scene, glm::vec3(6), 0.1f);
    scene.animate = [=](Scene& now, float time) {
        moveLight(now, key, bulb, {-6 * std::cos(0.45f * time), 7.5f, 9});
        aimLight(now, key, {0, 1, 0});
    };
    scene.camera = Camera::lookingAt({0, 1.25f, 0}, {0, 3, 9.2f});
    return scene;
}

} // namespace viewer
