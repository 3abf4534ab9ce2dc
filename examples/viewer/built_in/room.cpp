#include "viewer/built_in/scenes.hpp"

namespace viewer {

Scene roomScene() {
    Scene scene;
    const auto paint = [&](const char* name, glm::vec3 color, float roughness, float metallic = 0) {
        return scene.add(Material{.name = name, .lit = pbrMaterial(color, metallic, roughness)});
    };
    const std::size_t block = scene.add(cube());
    const auto addBlock = [&](std::size_t material, glm::vec3 least, glm::vec3 most) {
        scene.add(Object{block, material, placed((least + most) / 2.f, (most - least) / 2.f)});
    };

    const std::size_t plaster = paint("Plaster", glm::vec3(0.78f), 0.9f);
    addBlock(paint("Floor", {0.62f, 0.5f, 0.38f}, 0.6f), {-3.1f, -0.1f, -2.6f}, {3.1f, 0, 4.1f});
    addBlock(plaster, {-3.1f, 3, -2.6f}, {3.1f, 3.1f, 4.1f});
    addBlock(plaster, {-3.1f, 0, -2.6f}, {3.1f, 3, -2.5f});
    addBlock(plaster, {-3.1f, 0, 4}, {3.1f, 3, 4.1f});
    addBlock(paint("Red wall", {0.75f, 0.1f, 0.07f}, 0.9f), {-3.1f, 0, -2.5f}, {-3, 3, 4});

    // Around a window.
    const std::size_t green = paint("Green wall", {0.15f, 0.55f, 0.25f}, 0.9f);
    addBlock(green, {3, 0, -2.5f}, {3.1f, 3, -1.6f});
    addBlock(green, {3, 0, 0}, {3.1f, 3, 4});
    addBlock(green, {3, 0, -1.6f}, {3.1f, 1, 0});
    addBlock(green, {3, 2.4f, -1.6f}, {3.1f, 3, 0});

    addBlock(paint("Blue panel", {0.1f, 0.25f, 0.8f}, 0.8f), {0.6f, 0.3f, -2.5f},
             {2.2f, 2.4f, -2.45f});
    scene.add(
        Object{block, plaster,
               glm::rotate(placed({-1.3f, 0.8f, -0.9f}, {0.45f, 0.8f, 0.45f}), 0.5f, {0, 1, 0})});
    const std::size_t ball = scene.add(sphere(48));
    scene.add(Object{ball, plaster, placed({0.9f, 0.55f, -0.3f}, glm::vec3(0.55f))});
    scene.add(Object{ball, paint("Copper", {0.95f, 0.64f, 0.54f}, 0.4f, 1),
                     placed({-0.4f, 0.35f, 0.6f}, glm::vec3(0.35f))});

    const auto torch = scene.add("Torch",
                                 chiaro::SpotLight{.position = {0, 2.6f, 0.5f},
                                                   .range = 12,
                                                   .cutoff = 0.5f,
                                                   .penumbra = 0.3f,
                                                   .color = {1, 0.93f, 0.82f},
                                                   .intensity = 70},
                                 chiaro::ShadowSettings{});
    scene.animate = [=](Scene& now, float time) {
        const float angle = 1.1f * std::cos(0.4f * time);
        aimLight(now, torch, {-3 * std::sin(angle), 1, 0.5f - 3 * std::cos(angle)});
    };
    scene.sky =
        Sky{.gradient = {{0.25f, 0.4f, 0.8f}, {0.1f, 0.09f, 0.08f}, glm::vec3(0.5f, 0.55f, 0.65f)}};
    scene.backdrop = {scene.sky->gradient.sky, *scene.sky->gradient.horizon,
                      scene.sky->gradient.ground};
    scene.camera = Camera::lookingAt({0, 1.3f, -0.5f}, {0, 1.6f, 3.8f});
    scene.camera.verticalField = glm::radians(52.f);
    return scene;
}

} // namespace viewer
