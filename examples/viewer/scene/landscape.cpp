#include "viewer/scene/landscape.hpp"

#include "viewer/scene/shapes.hpp"

#include <algorithm>

namespace viewer {
namespace {

glm::vec3 landColor(float height, float levelness) {
    const auto blend = [](glm::vec3 from, glm::vec3 to, float start, float end, float value) {
        return glm::mix(from, to, glm::smoothstep(start, end, value));
    };
    const glm::vec3 sand(0.62f, 0.5f, 0.3f);
    const glm::vec3 meadow(0.2f, 0.33f, 0.08f);
    const glm::vec3 forest(0.09f, 0.2f, 0.07f);
    const glm::vec3 rock(0.36f, 0.29f, 0.23f);
    glm::vec3 color = blend(sand, meadow, 0.02f, 0.07f, height);
    color = blend(color, forest, 0.12f, 0.35f, height);
    color = blend(color, rock, 0.55f, 0.85f, height + 0.9f * (1 - levelness));
    return blend(color, glm::vec3(0.88f), 0.68f, 0.78f, height - 0.25f * (1 - levelness));
}

/// Walls from the land's rim down to a little below 0, so that it stands as a block.
void addSides(Scene& scene, glm::ivec2 cells, glm::vec2 size, float peak,
              const std::function<float(glm::vec2)>& height) {
    constexpr float depth = 0.3f;
    const std::array<glm::vec2, 5> corners{{{0, 1}, {1, 1}, {1, 0}, {0, 0}, {0, 1}}};
    const std::size_t earth = scene.add(
        Material{.name = "Earth", .lit = classicMaterial({0.3f, 0.2f, 0.14f}, glm::vec3(0), 16)});
    for (std::size_t side = 0; side < 4; ++side) {
        Mesh wall = sheet({side % 2 == 0 ? cells.x : cells.y, 1}, [&](glm::vec2 uv) {
            const glm::vec2 place = glm::mix(corners[side], corners[side + 1], uv.x);
            const glm::vec2 flat = (place - 0.5f) * size;
            return Vertex{
                .position = {flat.x, glm::mix(-depth, height(place) * peak, uv.y), flat.y}};
        });
        scene.add(Object{scene.add(std::move(wall)), earth});
    }
}

} // namespace

void addLand(Scene& scene, glm::ivec2 cells, glm::vec2 size, float peak,
             const std::function<float(glm::vec2)>& height) {
    const auto point = [&](glm::vec2 place) {
        place = glm::clamp(place, 0.f, 1.f);
        const glm::vec2 flat = (place - 0.5f) * size;
        return glm::vec3(flat.x, height(place) * peak, flat.y);
    };
    const glm::vec2 east(1 / static_cast<float>(cells.x), 0);
    const glm::vec2 south(0, 1 / static_cast<float>(cells.y));
    Mesh mesh = sheet(cells, [&](glm::vec2 uv) {
        const glm::vec2 place(uv.x, 1 - uv.y);
        const glm::vec3 position = point(place);
        const glm::vec3 normal =
            glm::normalize(glm::cross(point(place + south) - point(place - south),
                                      point(place + east) - point(place - east)));
        return Vertex{.position = position,
                      .normal = normal,
                      .color = {landColor(position.y / peak, normal.y), 1}};
    });
    const Material land{.name = "Land",
                        .lit = classicMaterial(glm::vec3(1), glm::vec3(0), 16),
                        .doubleSided = true};
    scene.add(Object{scene.add(std::move(mesh)), scene.add(land)});
}

Scene reliefScene(glm::ivec2 cells, float steepness,
                  const std::function<float(glm::vec2)>& height) {
    constexpr float width = 10;
    Scene scene;
    const glm::vec2 size =
        glm::vec2(cells) * width / static_cast<float>(std::max(cells.x, cells.y));
    addLand(scene, cells, size, width * steepness, height);
    addSides(scene, cells, size, width * steepness, height);
    scene.setModel(chiaro::Model::Lambert);
    scene.add("Sun", chiaro::DirectionalLight{.direction = {1, -0.6f, -0.45f},
                                              .color = {1, 0.88f, 0.72f},
                                              .intensity = 1.45f});
    scene.lights.setAmbient({0.07f, 0.1f, 0.17f});
    scene.backdrop = {{0.1f, 0.2f, 0.42f}, {0.13f, 0.17f, 0.25f}, {0.025f, 0.03f, 0.045f}};
    scene.camera = Camera::lookingAt({-0.3f, -0.6f, 0.3f}, {-4.5f, 9.5f, 14.5f});
    return scene;
}

} // namespace viewer
