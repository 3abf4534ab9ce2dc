#include "viewer/built_in/scenes.hpp"
#include "viewer/scene/landscape.hpp"

#include <glm/gtc/noise.hpp>

namespace viewer {
namespace {

constexpr float landWidth = 30;
constexpr float peak = 5.2f;

/// Hills around a bay that opens towards the camera; the water is at 0.
float hills(glm::vec2 at) {
    const auto mound = [&](glm::vec2 centre, float radius, float height) {
        const float away = glm::distance(at, centre) / radius;
        return height * std::exp(-away * away);
    };
    const float land = mound({-6, -5}, 4.6f, 3.1f) + mound({-8.5f, 2}, 3.6f, 1.9f) +
                       mound({0, -8}, 3.6f, 1.5f) + mound({7.5f, -0.5f}, 3.4f, 1.9f) +
                       mound({0.3f, 3}, 2.1f, 1.3f);
    return land * (1 + 0.4f * fractalNoise(at * 0.2f, 4)) - 0.45f;
}

void addTrees(Scene& scene) {
    const std::vector<glm::vec2> tiers{{0, 0},         {0.34f, 0},     {0.13f, 0.42f},
                                       {0.26f, 0.38f}, {0.08f, 0.75f}, {0.17f, 0.71f},
                                       {0, 1.15f}};
    const Mesh tree = lathe(tiers, 8);
    Mesh forest;
    for (int i = 0; i < 1500; ++i) {
        // The R2 sequence scatters them evenly.
        const glm::vec2 at =
            (glm::fract(glm::vec2(0.7548777f, 0.5698403f) * static_cast<float>(i)) - 0.5f) * 26.f;
        const float height = hills(at);
        if (height < 0.3f || height > 1.7f || glm::simplex(at * 0.3f) < -0.1f) {
            continue;
        }
        const float size = 0.55f + 0.2f * glm::simplex(at * 9.f);
        for (const std::uint32_t index : tree.indices) {
            forest.indices.push_back(index + static_cast<std::uint32_t>(forest.vertices.size()));
        }
        for (Vertex vertex : tree.vertices) {
            vertex.position = vertex.position * size + glm::vec3(at.x, height - 0.03f, at.y);
            forest.vertices.push_back(vertex);
        }
    }
    const Material needles{.name = "Trees",
                           .lit = classicMaterial({0.07f, 0.2f, 0.1f}, glm::vec3(0), 16)};
    scene.add(Object{scene.add(std::move(forest)), scene.add(needles)});
}

/// Returns its material.
std::size_t addWater(Scene& scene) {
    constexpr int texels = 256;
    constexpr float reach = 150;
    const Image ripples = normalMapOf({texels, texels}, [](glm::ivec2 texel) {
        const auto waves = [&](glm::vec2 count) {
            return glm::perlin(glm::vec2(texel) / float{texels} * count, count);
        };
        return 2.6f * waves({6, 12}) + 0.9f * waves({16, 28});
    });
    Material water{
        .name = "Water",
        .lit = classicMaterial({0.035f, 0.07f, 0.11f}, glm::vec3(0.75f), 260),
        .maps = {{Map::Normal, {.image = scene.add(ripples), .transform = glm::mat3(36)}}}};
    water.lit.ambient = {0.26f, 0.3f, 0.38f};
    const std::size_t material = scene.add(std::move(water));
    scene.add(Object{scene.add(ground(100)), material, placed({0, 0, 0}, glm::vec3(reach))});
    return material;
}

/// Returns the place of its lamp.
glm::vec3 addLighthouse(Scene& scene, glm::vec2 at) {
    const glm::vec3 foot(at.x, hills(at) - 0.15f, at.y);
    const auto part = [&](const char* name, glm::vec3 color,
                          const std::vector<glm::vec2>& outline) {
        const Material paint{.name = name, .lit = classicMaterial(color, glm::vec3(0.2f), 40)};
        scene.add(Object{scene.add(lathe(outline, 24)), scene.add(paint), placed(foot)});
    };
    const glm::vec3 red(0.7f, 0.07f, 0.04f);
    part("Tower", glm::vec3(0.85f),
         {{0.44f, 0}, {0.26f, 2.1f}, {0.4f, 2.2f}, {0.4f, 2.27f}, {0, 2.27f}});
    part("Band", red, {{0.375f, 0.85f}, {0.332f, 1.35f}});
    part("Roof", red, {{0, 2.62f}, {0.33f, 2.62f}, {0, 3}});
    return foot + glm::vec3(0, 2.45f, 0);
}

} // namespace

Scene lightsScene() {
    Scene scene;
    addLand(scene, {160, 160}, glm::vec2(landWidth), peak,
            [](glm::vec2 place) { return hills((place - 0.5f) * landWidth) / peak; });
    addTrees(scene);
    const std::size_t water = addWater(scene);
    const glm::vec3 lamp = addLighthouse(scene, {7.2f, -0.2f});

    scene.lights.setAmbient({0.13f, 0.15f, 0.27f});
    scene.add("Sun", chiaro::DirectionalLight{.direction = {-0.3f, -0.24f, 1},
                                              .color = {1, 0.5f, 0.22f},
                                              .intensity = 1.7f});
    const auto lantern = scene.add("Lantern", chiaro::PointLight{.range = 12,
                                                                 .color = {1, 0.45f, 0.12f},
                                                                 .intensity = 11,
                                                                 .attenuation = {1, 0, 1}});
    const auto torch = scene.add("Torch", chiaro::SpotLight{.position = lamp,
                                                            .range = 40,
                                                            .cutoff = glm::radians(10.f),
                                                            .penumbra = 0.45f,
                                                            .color = {0.8f, 0.92f, 1},
                                                            .intensity = 620});
    const std::size_t lanternBulb = addBulb(scene, {9, 4.5f, 1.2f}, 0.11f);
    const std::size_t torchBulb = addBulb(scene, {5, 5.5f, 6}, 0.19f);

    scene.animate = [=](Scene& now, float time) {
        const float angle = 0.5f * time + 2.1f;
        moveLight(now, lantern, lanternBulb,
                  {0.3f + 3.1f * std::cos(angle), 1.3f, 3 + 3.1f * std::sin(angle)});
        moveLight(now, torch, torchBulb, lamp);
        aimLight(now, torch, {-3.5f, 0.9f, -3.2f + 3.5f * std::sin(0.4f * time)});
        now.materials[water].maps.at(Map::Normal).transform[2] = {0.01f * time, -0.025f * time, 1};
    };
    scene.backdrop = {{0, 0.03f, 0.24f}, {0.95f, 0.4f, 0.17f}, {0.03f, 0.05f, 0.13f}};
    scene.camera = Camera::lookingAt({0, 2.2f, 0}, {0.5f, 5, 19.5f});
    return scene;
}

} // namespace viewer
