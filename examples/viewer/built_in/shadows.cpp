#include "viewer/built_in/scenes.hpp"

namespace viewer {
namespace {

/// A ring of columns around the origin, with beams across the top.
void addPergola(Scene& scene, std::size_t stone) {
    constexpr int columnCount = 9;
    const std::size_t column = scene.add(lathe(
        {{0, 0}, {0.2f, 0}, {0.2f, 0.12f}, {0.12f, 0.13f}, {0.1f, 2.4f}, {0.18f, 2.5f}, {0, 2.5f}},
        24));
    for (int i = 0; i < columnCount; ++i) {
        const float angle = glm::two_pi<float>() * (static_cast<float>(i) + 0.5f) / columnCount;
        scene.add(
            Object{column, stone, placed(glm::vec3(std::sin(angle), 0, std::cos(angle)) * 1.5f)});
    }
    scene.add(Object{
        scene.add(lathe(
            {{1.32f, 2.5f}, {1.68f, 2.5f}, {1.68f, 2.66f}, {1.32f, 2.66f}, {1.32f, 2.5f}}, 64)),
        stone});
    const std::size_t beam = scene.add(cube());
    for (int i = -3; i <= 3; ++i) {
        const float x = 0.42f * static_cast<float>(i);
        scene.add(
            Object{beam, stone, placed({x, 2.71f, 0}, {0.05f, 0.05f, std::sqrt(3.4f - x * x)})});
    }
}

} // namespace

Scene shadowsScene() {
    Scene scene;
    const auto material = [&](const char* name, glm::vec3 color, float roughness) {
        return scene.add(
            Material{.name = name, .lit = pbrMaterial(color, 0, roughness), .doubleSided = true});
    };
    const std::size_t stone = material("Stone", {0.75f, 0.72f, 0.66f}, 0.8f);
    scene.add(Object{scene.add(lathe({{0, -0.3f}, {6.5f, -0.3f}, {6.5f, 0}, {0, 0}}, 96)), stone});
    addPergola(scene, stone);
    const std::size_t spinner =
        scene.add(Object{scene.add(knot(192)), material("Lacquer", {0.1f, 0.3f, 0.7f}, 0.3f)});

    // Both glow with the sun behind them: paper all over, wax where it is thin.
    const std::size_t paper = material("Paper", {0.85f, 0.8f, 0.7f}, 0.9f);
    scene.materials[paper].lit.transmission = {0.9f, 0.65f, 0.35f};
    scene.materials[paper].lit.transmissionDepth = 0.05f;
    scene.add(Object{scene.add(ground(1)), paper,
                     glm::rotate(placed({3.4f, 0.9f, 1.9f}, {1.1f, 0.9f, 1}), glm::half_pi<float>(),
                                 {1, 0, 0})});
    const std::size_t wax = material("Wax", {0.7f, 0.2f, 0.12f}, 0.4f);
    scene.materials[wax].lit.transmission = {2, 0.5f, 0.15f};
    scene.materials[wax].lit.transmissionDepth = 0.6f;
    scene.add(Object{scene.add(sphere(64)), wax, placed({-0.9f, 0.5f, 3.6f}, glm::vec3(0.5f))});
    scene.add(Object{scene.add(knot(128)), stone, placed({3.75f, 1.4f, 0.7f}, glm::vec3(0.6f))});

    const chiaro::ShadowSettings soft{.edge = chiaro::ShadowEdge::ContactHardening,
                                      .sourceRadius = 0.02f};
    scene.lights.setAmbient({0.05f, 0.065f, 0.1f});
    scene.add("Sun",
              chiaro::DirectionalLight{
                  .direction = {-0.3f, -0.5f, 1}, .color = {1, 0.93f, 0.82f}, .intensity = 2.6f},
              soft);
    const auto lantern = scene.add(
        "Lantern", chiaro::PointLight{.range = 8, .color = {1, 0.5f, 0.15f}, .intensity = 9});
    const std::size_t bulb = addBulb(scene, {8, 4, 1.2f}, 0.08f);
    scene.add("Torch",
              chiaro::SpotLight{.position = {-6, 4, 3.5f},
                                .range = 12,
                                .direction = {2.6f, -3.6f, -2.7f},
                                .cutoff = 0.33f,
                                .penumbra = 0.2f,
                                .color = {0.45f, 0.7f, 1},
                                .intensity = 60},
              chiaro::ShadowSettings{.edge = chiaro::ShadowEdge::Hard});

    scene.animate = [=](Scene& now, float time) {
        now.objects[spinner].transform =
            glm::rotate(placed({-3.8f, 1, 1.2f}, glm::vec3(0.8f)), 0.4f * time, {0, 1, 0});
        moveLight(now, lantern, bulb,
                  {0.5f * std::sin(0.6f * time), 1.3f, 0.5f * std::cos(0.6f * time)});
    };
    scene.backdrop = {{0.03f, 0.06f, 0.16f}, {0.2f, 0.17f, 0.2f}, {0.025f, 0.03f, 0.05f}};
    scene.camera = Camera::lookingAt({0, 0.5f, 1}, {0, 5.5f, 12});
    return scene;
}

} // namespace viewer
