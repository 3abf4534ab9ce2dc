#include "viewer/built_in/scenes.hpp"
#include "viewer/scene/landscape.hpp"

namespace viewer {

Scene terrainScene() {
    Scene scene = reliefScene({300, 300}, 0.21f, [](glm::vec2 place) {
        const float inland = glm::smoothstep(0.62f, 0.05f, glm::distance(place, {0.48f, 0.44f}));
        const float ridges = 0.55f + 0.55f * fractalNoise(place * 1.7f + 3.f, 6, true);
        return std::max(ridges, 0.f) * (0.1f + 0.9f * inland) + 0.035f;
    });
    scene.camera = Camera::lookingAt({0, -0.55f, 0.3f}, {-6.6f, 6, 12.2f});
    scene.animate = [sun = scene.namedLights.front().id](Scene& now, float time) {
        if (now.lights.contains(sun)) {
            auto light = now.lights.get<chiaro::DirectionalLight>(sun);
            light.direction = {std::cos(0.25f * time - 0.15f), -0.55f,
                               std::sin(0.25f * time - 0.15f)};
            now.lights.set(sun, light);
        }
    };
    return scene;
}

} // namespace viewer
