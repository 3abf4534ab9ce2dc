#include "viewer/built_in/scenes.hpp"

namespace viewer {

Scene materialsScene() {
    struct Row {
        std::string name;
        glm::vec3 color;
        float metallic;
    };
    const std::array<Row, 3> rows{{{"Blue plastic", {0.03f, 0.17f, 0.62f}, 0},
                                   {"Copper", {0.95f, 0.5f, 0.36f}, 1},
                                   {"Gold", {1, 0.74f, 0.28f}, 1}}};
    Scene scene;
    addStage(scene, pbrMaterial({0.2f, 0.21f, 0.24f}, 0, 0.8f), 26);
    const std::size_t ball = scene.add(sphere(64));
    const std::size_t step = scene.add(cube());
    const std::size_t stone =
        scene.add(Material{.name = "Steps", .lit = pbrMaterial({0.1f, 0.1f, 0.115f}, 0, 0.6f)});

    glm::vec3 middle(0, 0.8f, 2.4f);
    for (const Row& row : rows) {
        scene.add(Object{step, stone,
                         placed(middle * glm::vec3(1, 0.5f, 1), {7.2f, middle.y / 2, 1.2f})});
        for (int column = 0; column < 6; ++column) {
            const int percent = 15 + 15 * column;
            const std::string roughness = "0." + std::to_string(percent);
            const float x = 2.3f * (static_cast<float>(column) - 2.5f);
            const Material material{
                .name = row.name + " " + roughness,
                .lit = pbrMaterial(row.color, row.metallic, static_cast<float>(percent) / 100)};
            scene.add(Object{ball, scene.add(material),
                             placed(middle + glm::vec3(x, 0.95f, 0), glm::vec3(0.95f))});
            if (&row == &rows.front()) {
                addLabel(scene, roughness, {x, 0.4f, 3.61f}, 0.3f);
            }
        }
        middle += glm::vec3(0, 1.35f, -2.4f);
    }

    scene.lights.setAmbient(glm::vec3(0.11f));
    const auto key = scene.add("Key", chiaro::SpotLight{.cutoff = glm::radians(42.f),
                                                        .penumbra = 0.7f,
                                                        .color = {1, 0.96f, 0.9f},
                                                        .intensity = 1000});
    scene.add("Fill", chiaro::DirectionalLight{.direction = {-1, -0.1f, -0.55f},
                                               .color = {0.6f, 0.75f, 1},
                                               .intensity = 0.9f});
    scene.add("Rim", chiaro::DirectionalLight{.direction = {1, -0.35f, 0.5f},
                                              .color = {1, 0.75f, 0.55f},
                                              .intensity = 1});
    const std::size_t bulb = addBulb(scene, glm::vec3(6), 0.15f);
    scene.animate = [=](Scene& now, float time) {
        moveLight(now, key, bulb, {-8 * std::cos(0.4f * time), 14, 12});
        aimLight(now, key, {0, 2.5f, 0});
    };
    scene.camera = Camera::lookingAt({0, 2.3f, 0}, {0, 7.2f, 17});
    return scene;
}

} // namespace viewer
