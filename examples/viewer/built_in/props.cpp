#include "viewer/built_in/scenes.hpp"

#include <glm/gtc/noise.hpp>

namespace viewer {
namespace {

/// Keeps the first material's model, by which `Scene::setModel` judges the lights.
std::size_t addUnlit(Scene& scene, std::string name, glm::vec3 color) {
    return scene.add(Material{.name = std::move(name),
                              .lit = {.model = scene.materials.at(0).lit.model, .diffuse = color},
                              .unlit = true});
}

} // namespace

std::size_t addBulb(Scene& scene, glm::vec3 glow, float radius) {
    return scene.add(Object{scene.add(sphere(16)), addUnlit(scene, "Bulb", glow),
                            placed({0, 0, 0}, glm::vec3(radius))});
}

void moveLight(Scene& scene, chiaro::LightId light, std::size_t bulb, glm::vec3 position) {
    glm::mat4& transform = scene.objects[bulb].transform;
    if (scene.lights.contains(light)) {
        scene.lights.move(light, position);
        transform[3] = glm::vec4(position, 1);
    } else {
        transform = placed(position, glm::vec3(0));
    }
}

void aimLight(Scene& scene, chiaro::LightId spot, glm::vec3 target) {
    if (scene.lights.contains(spot)) {
        auto light = scene.lights.get<chiaro::SpotLight>(spot);
        if (light.position != target) {
            light.direction = glm::normalize(target - light.position);
            scene.lights.set(spot, light);
        }
    }
}

void addLabel(Scene& scene, const std::string& text, glm::vec3 position, float height) {
    scene.add(Object{scene.add(lettering(text)), addUnlit(scene, "Label " + text, glm::vec3(0.7f)),
                     placed(position, glm::vec3(height))});
}

void addStage(Scene& scene, const chiaro::Material& material, float radius) {
    constexpr int steps = 24;
    constexpr float cove = 0.35f;
    std::vector<glm::vec2> outline{{1, 1.2f}};
    for (int step = 0; step <= steps; ++step) {
        const float angle = glm::half_pi<float>() * static_cast<float>(step) / steps;
        outline.push_back(glm::vec2(1 - cove, cove) +
                          cove * glm::vec2(std::cos(angle), -std::sin(angle)));
    }
    for (int step = 1; step <= steps; ++step) {
        outline.emplace_back((1 - cove) * (1 - static_cast<float>(step) / steps), 0);
    }
    scene.add(Object{scene.add(lathe(outline, 96)),
                     scene.add(Material{.name = "Stage", .lit = material}),
                     placed({0, 0, 0}, glm::vec3(radius))});
}

float fractalNoise(glm::vec2 place, int octaves, bool ridged) {
    const glm::mat2 turnAndShrink(1.6f, 1.2f, -1.2f, 1.6f);
    float sum = 0;
    float weight = 0.55f;
    for (int octave = 0; octave < octaves; ++octave) {
        const float noise = glm::simplex(place);
        sum += weight * (ridged ? 1 - 2 * std::abs(noise) : noise);
        // Ridged valleys stay smooth, as sediment leaves them.
        weight *= ridged ? 0.5f - 0.22f * std::abs(noise) : 0.45f;
        place = turnAndShrink * place + 7.f;
    }
    return sum;
}

} // namespace viewer
