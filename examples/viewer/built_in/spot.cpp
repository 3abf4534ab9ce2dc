#include "viewer/built_in/scenes.hpp"

namespace viewer {

Scene spotScene() {
    Scene scene;
    addStage(scene, classicMaterial({0.5f, 0.48f, 0.46f}, glm::vec3(0.08f), 30), 11);
    const Material jade{.name = "Sphere",
                        .lit = classicMaterial({0.05f, 0.45f, 0.42f}, glm::vec3(0.9f), 120)};
    const Material brass{.name = "Knot",
                         .lit = classicMaterial({0.8f, 0.4f, 0.07f}, {1, 0.85f, 0.55f}, 60)};
    scene.add(Object{scene.add(sphere(96)), scene.add(jade), placed({-1.45f, 1, 0})});
    scene.add(
        Object{scene.add(knot(256)), scene.add(brass), placed({1.4f, 1.2f, 0}, glm::vec3(1.4f))});

    scene.lights.setAmbient({0.07f, 0.08f, 0.13f});
    const auto cone = scene.add("Cone", chiaro::SpotLight{.position = {-1, 7, 4},
                                                          .cutoff = glm::radians(19.f),
                                                          .penumbra = 0.06f,
                                                          .exponent = 16,
                                                          .color = {1, 0.92f, 0.78f},
                                                          .intensity = 105});
    scene.add("Back", chiaro::PointLight{.position = {3.5f, 2.6f, -4},
                                         .range = 14,
                                         .color = {0.25f, 0.4f, 1},
                                         .intensity = 7});
    scene.animate = [=](Scene& now, float time) {
        aimLight(now, cone, {2.2f * std::sin(0.6f * time), 0.6f, 0.2f});
    };
    scene.camera = Camera::lookingAt({0, 0.8f, 0}, {0.8f, 3.7f, 8.2f});
    return scene;
}

} // namespace viewer
