#include "viewer/files/open.hpp"

#include "viewer/files/formats.hpp"
#include "viewer/scene/triangle_order.hpp"

#include <algorithm>
#include <set>

namespace viewer {
namespace {

FileScene read(const fs::path& path, const Progress& progress) {
    const std::string extension = extensionOf(path);
    progress("Reading", 0);
    if (extension == ".gltf" || extension == ".glb") {
        return readGltf(path, progress);
    }
    if (extension == ".obj") {
        return readObj(path, progress);
    }
    if (extension == ".png") {
        return readHeightmap(path, progress);
    }
    throw std::runtime_error("the viewer opens .gltf, .glb, .obj and heightmap .png files");
}

/// A photographer's three lights, placed about the camera, under a dim sky. The key alone casts
/// shadows.
void addStudioLights(Scene& scene) {
    const float full = fullIntensity(scene.materials.front().lit.model);
    const auto add = [&](const char* name, glm::vec3 from, glm::vec3 color, float strength,
                         std::optional<chiaro::ShadowSettings> shadow = {}) {
        scene.add(name,
                  chiaro::DirectionalLight{.direction = scene.camera.orientation * -from,
                                           .color = color,
                                           .intensity = strength * full},
                  shadow);
    };
    add("Key", {-0.55f, 0.6f, 0.7f}, {1, 0.95f, 0.88f}, 0.85f, chiaro::ShadowSettings{});
    add("Fill", {0.9f, -0.05f, 0.45f}, {0.75f, 0.85f, 1}, 0.22f);
    add("Rim", {0.5f, 0.55f, -0.8f}, {1, 1, 1}, 0.4f);
    scene.lightsAreStandIns = true;
    scene.sky = Sky{.gradient = {{0.26f, 0.29f, 0.36f}, {0.03f, 0.028f, 0.026f}, glm::vec3(0.12f)}};
    scene.backdrop = {{0.1f, 0.11f, 0.14f}, {0.07f, 0.076f, 0.092f}, {0.025f, 0.027f, 0.033f}};
}

void prepareCutOuts(Scene& scene) {
    std::set<std::size_t> sorted;
    for (const Object& object : scene.objects) {
        if (scene.materials[object.material].alpha == Alpha::Mask &&
            sorted.insert(object.mesh).second) {
            sortIntoSheets(scene.meshes[object.mesh]);
        }
    }
}

Scene complete(FileScene file, float aspect) {
    Scene& scene = file.scene;
    const Bounds bounds = scene.bounds();
    if (scene.objects.empty() || bounds.radius() == 0) {
        throw std::runtime_error("there are no triangles to show");
    }
    if (file.hasCamera) {
        const float toMiddle =
            glm::dot(bounds.centre() - scene.camera.position, scene.camera.forward());
        scene.camera.distance = std::max(toMiddle, bounds.radius() / 10);
    } else {
        scene.camera = Camera::framing(bounds, aspect);
    }
    if (scene.lights.empty() && !scene.lightsAreFromFile) {
        addStudioLights(scene);
    }
    prepareCutOuts(scene);
    return std::move(scene);
}

} // namespace

Scene openFile(const fs::path& path, float aspect, const Progress& progress) {
    try {
        Scene scene = complete(read(path, progress), aspect);
        scene.name = path.filename().string();
        return scene;
    } catch (const std::bad_alloc&) {
        throw std::runtime_error(path.string() + ": there is not enough memory to open it");
    } catch (const std::exception& error) {
        throw std::runtime_error(path.string() + ": " + error.what());
    }
}

} // namespace viewer
