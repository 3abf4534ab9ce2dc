#include "support/hall.hpp"
#include "viewer/built_in/scenes.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace viewer {
namespace {

namespace hall = support::hall;

Mesh insideOut(Mesh mesh) {
    std::reverse(mesh.indices.begin(), mesh.indices.end());
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = -vertex.normal;
    }
    return mesh;
}

/// Replaces the moving lights, and keeps those that the user has added.
void fillWithLights(Scene& scene, int count) {
    const auto movers = std::make_shared<hall::Lights>(static_cast<std::size_t>(count));
    adaptLights(movers->set, hall::material.model, scene.materials.front().lit.model);
    for (NamedLight& named : scene.namedLights) {
        named.id = movers->set.add(scene.lights.get(named.id));
    }
    movers->set.setAmbient(scene.lights.ambient());
    scene.lights = std::exchange(movers->set, {});
    scene.animate = [movers](Scene& now, float time) {
        std::swap(movers->set, now.lights);
        movers->animate(time);
        std::swap(movers->set, now.lights);
    };
}

} // namespace

Scene hallScene() {
    Scene scene;
    const std::size_t stone = scene.add(Material{.name = "Stone", .lit = hall::material});
    const auto addBox = [&](std::size_t mesh, const hall::Box& box) {
        scene.add(
            Object{mesh, stone, placed((box.low + box.high) / 2.f, (box.high - box.low) / 2.f)});
    };
    const std::size_t solid = scene.add(cube());
    for (const hall::Box& box : hall::boxes()) {
        addBox(solid, box);
    }
    addBox(scene.add(insideOut(cube())), hall::room);

    scene.setLightCount = fillWithLights;
    fillWithLights(scene, 1024);
    const hall::Pose& pose = hall::poses.front();
    scene.camera = Camera::lookingAt(pose.eye + 4.f * pose.forward(), pose.eye);
    scene.camera.verticalField = glm::radians(60.f);
    scene.camera.clipping = {0.1f, pose.depth};
    return scene;
}

} // namespace viewer
