#include "viewer/files/formats.hpp"
#include "viewer/files/gltf_parts.hpp"
#include "viewer/files/origin.hpp"

#include <climits>

namespace viewer {
namespace {

/// A node's scale moves its light, but changes neither its range nor its intensity.
chiaro::Light lightOf(const tinygltf::Light& light, glm::vec3 position, glm::vec3 direction) {
    const glm::vec3 color = vectorOf(light.color, glm::vec3(1));
    const auto intensity = static_cast<float>(light.intensity);
    const float range = light.range == 0 ? chiaro::unlimited : static_cast<float>(light.range);
    if (light.type == "directional") {
        return chiaro::DirectionalLight{
            .direction = direction, .color = color, .intensity = intensity};
    }
    if (light.type == "point") {
        return chiaro::PointLight{.position = position,
                                  .range = range,
                                  .color = color,
                                  .intensity = intensity,
                                  .fade = chiaro::Fade::Gltf};
    }
    if (light.type != "spot") {
        throw std::runtime_error("light type \"" + light.type + "\" is not in glTF");
    }
    const double core = light.spot.innerConeAngle / light.spot.outerConeAngle;
    return chiaro::SpotLight{.position = position,
                             .range = range,
                             .direction = direction,
                             .cutoff = static_cast<float>(light.spot.outerConeAngle),
                             .penumbra = core < 1 ? static_cast<float>(1 - core) : 0,
                             .color = color,
                             .intensity = intensity,
                             .fade = chiaro::Fade::Gltf};
}

Camera cameraOf(const tinygltf::Camera& source, glm::vec3 position, const glm::mat3& axes) {
    Camera camera{.position = position, .orientation = glm::quatLookAt(-axes[2], axes[1])};
    bool isSound = std::isfinite(camera.orientation.w);
    if (source.type == "orthographic") {
        const tinygltf::OrthographicCamera& lens = source.orthographic;
        isSound = isSound && lens.xmag != 0 && lens.ymag != 0 && lens.zfar > lens.znear;
        camera.orthographic = glm::abs(glm::vec2(lens.xmag, lens.ymag));
        camera.clipping = {static_cast<float>(lens.znear), static_cast<float>(lens.zfar)};
    } else {
        const tinygltf::PerspectiveCamera& lens = source.perspective;
        isSound = isSound && lens.yfov > 0 && lens.yfov < glm::pi<double>() && lens.znear > 0 &&
                  (lens.zfar == 0 || lens.zfar > lens.znear);
        camera.verticalField = static_cast<float>(lens.yfov);
        camera.clipping = {static_cast<float>(lens.znear),
                           lens.zfar > 0 ? std::optional<float>(lens.zfar) : std::nullopt};
    }
    if (!isSound) {
        throw std::runtime_error("the camera sees nothing; check its field, znear and zfar");
    }
    return camera;
}

/// An object whose transform still has all the digits of the file's.
struct PreciseObject {
    std::size_t mesh;
    std::size_t material;
    glm::dmat4 transform;
};

std::vector<PreciseObject> addMesh(Scene& scene, const tinygltf::Model& model, int index,
                                   const Pose& pose, GltfMaterials& materials) {
    std::vector<PreciseObject> parts;
    for (const tinygltf::Primitive& source : item(model.meshes, index, "mesh").primitives) {
        Primitive primitive = readPrimitive(model, source, pose);
        if (primitive.mesh.indices.empty()) {
            scene.warn("points and lines are left out");
            continue;
        }
        const std::size_t material = materials.use(source.material);
        if (const auto& maps = scene.materials[material].maps; maps.contains(Map::Normal)) {
            transformTangents(primitive.mesh, maps.at(Map::Normal).transform);
        }
        parts.push_back({scene.add(std::move(primitive.mesh)), material,
                         glm::translate(glm::dmat4(1), primitive.origin)});
    }
    return parts;
}

std::vector<PreciseObject> addMeshes(Scene& scene, const tinygltf::Model& model,
                                     const Placements& nodes, GltfMaterials& materials,
                                     const Progress& progress) {
    const Placements joints = model.skins.empty() ? Placements() : placeAllNodes(model);
    std::map<std::tuple<int, int, std::vector<double>>, std::vector<PreciseObject>> posed;
    std::vector<PreciseObject> objects;
    for (const auto& [index, placement] : nodes) {
        const tinygltf::Node& node = item(model.nodes, index, "node");
        if (node.mesh == -1 || !placement.visible) {
            continue;
        }
        const auto [entry, isNew] = posed.try_emplace({node.mesh, node.skin, node.weights});
        if (isNew) {
            progress("Reading meshes", share(static_cast<std::size_t>(index), model.nodes.size()));
            entry->second =
                addMesh(scene, model, node.mesh, poseOf(model, node, joints), materials);
        }
        // Its joints alone place a skinned mesh.
        const glm::dmat4 transform = node.skin == -1 ? placement.transform : glm::dmat4(1);
        for (const PreciseObject& part : entry->second) {
            objects.push_back({part.mesh, part.material, transform * part.transform});
        }
    }
    return objects;
}

/// Sets the scene's origin, and adds the objects as measured from there.
void addObjects(Scene& scene, const std::vector<PreciseObject>& objects) {
    OriginFinder finder;
    for (const PreciseObject& object : objects) {
        for (const glm::vec3 corner : scene.meshes[object.mesh].bounds.corners()) {
            finder.add(object.transform * glm::dvec4(corner, 1));
        }
    }
    scene.origin = finder.origin();
    for (PreciseObject object : objects) {
        object.transform[3] -= glm::dvec4(scene.origin, 0);
        scene.add(Object{object.mesh, object.material, glm::mat4(object.transform)});
    }
}

void addLightsAndCamera(FileScene& file, const tinygltf::Model& model, const Placements& nodes) {
    Scene& scene = file.scene;
    int firstCamera = INT_MAX;
    for (const auto& [index, placement] : nodes) {
        const tinygltf::Node& node = item(model.nodes, index, "node");
        const glm::vec3 position(glm::dvec3(placement.transform[3]) - scene.origin);
        const glm::mat3 axes(placement.axes);
        if (const auto number = extensionValue(node.extensions, "KHR_lights_punctual", "light");
            number.IsNumber()) {
            const tinygltf::Light& light = item(model.lights, number.GetNumberAsInt(), "light");
            const std::string unnamed = "Light " + std::to_string(number.GetNumberAsInt());
            scene.lightsAreFromFile = true;
            if (placement.visible) {
                scene.add(light.name.empty() ? unnamed : light.name,
                          lightOf(light, position, -axes[2]));
            }
        }
        if (node.camera != -1 && node.camera < firstCamera) {
            scene.camera = cameraOf(item(model.cameras, node.camera, "camera"), position, axes);
            firstCamera = node.camera;
            file.hasCamera = true;
        }
    }
}

} // namespace

FileScene readGltf(const fs::path& path, const Progress& progress) {
    FileScene file;
    const tinygltf::Model model = parseGltf(path, file.scene);
    const Placements nodes = placeScene(model);
    GltfMaterials materials(model, file.scene);
    addObjects(file.scene, addMeshes(file.scene, model, nodes, materials, progress));
    addLightsAndCamera(file, model, nodes);
    progress("Decoding textures", 0);
    materials.decodeTextures();
    return file;
}

} // namespace viewer
