#include "viewer/files/formats.hpp"
#include "viewer/files/gltf_parts.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <set>

namespace viewer {
namespace {

struct PlacedNode {
    int index;
    glm::mat4 transform;
    bool visible;
};

glm::mat4 localTransform(const tinygltf::Node& node) {
    if (!node.matrix.empty()) {
        if (node.matrix.size() != 16) {
            throw std::runtime_error("a node's matrix needs 16 numbers");
        }
        return glm::make_mat4(node.matrix.data());
    }
    const glm::vec4 turn = vectorOf(node.rotation, glm::vec4(0, 0, 0, 1));
    return glm::translate(glm::mat4(1), vectorOf(node.translation, glm::vec3(0))) *
           glm::mat4_cast(glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z))) *
           glm::scale(glm::mat4(1), vectorOf(node.scale, glm::vec3(1)));
}

std::vector<int> rootsOf(const tinygltf::Model& model) {
    if (!model.scenes.empty()) {
        return item(model.scenes, std::max(model.defaultScene, 0), "scene").nodes;
    }
    std::set<int> children;
    for (const tinygltf::Node& node : model.nodes) {
        children.insert(node.children.begin(), node.children.end());
    }
    std::vector<int> roots;
    for (int index = 0; index < std::ssize(model.nodes); ++index) {
        if (!children.contains(index)) {
            roots.push_back(index);
        }
    }
    return roots;
}

/// The scene's nodes in world space, in the order of the file.
std::vector<PlacedNode> placeNodes(const tinygltf::Model& model) {
    std::vector<PlacedNode> waiting;
    for (const int root : rootsOf(model)) {
        waiting.push_back({root, glm::mat4(1), true});
    }
    std::map<int, PlacedNode> placed;
    while (!waiting.empty()) {
        PlacedNode next = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = item(model.nodes, next.index, "node");
        const tinygltf::Value visible =
            extensionValue(node.extensions, "KHR_node_visibility", "visible");
        next.transform *= localTransform(node);
        next.visible = next.visible && (!visible.IsBool() || visible.Get<bool>());
        if (!placed.emplace(next.index, next).second) {
            throw std::runtime_error("node " + std::to_string(next.index) +
                                     " has two parents or is its own ancestor");
        }
        for (const int child : node.children) {
            waiting.push_back({child, next.transform, next.visible});
        }
    }
    std::vector<PlacedNode> ordered;
    ordered.reserve(placed.size());
    for (const auto& entry : placed) {
        ordered.push_back(entry.second);
    }
    return ordered;
}

/// A node's scale moves its light, but changes neither its range nor its intensity.
chiaro::Light lightOf(const tinygltf::Light& light, const glm::mat4& transform) {
    const glm::vec3 position(transform[3]);
    const glm::vec3 direction(-transform[2]);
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

Camera cameraOf(const tinygltf::Camera& source, const glm::mat4& transform) {
    Camera camera{.position = transform[3],
                  .orientation = glm::quatLookAt(-glm::normalize(glm::vec3(transform[2])),
                                                 glm::normalize(glm::vec3(transform[1])))};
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
        throw std::runtime_error("the camera sees nothing; check its scale, field, znear and zfar");
    }
    return camera;
}

std::vector<Object> addMesh(Scene& scene, const tinygltf::Model& model, int index,
                            GltfMaterials& materials) {
    const tinygltf::Mesh& source = item(model.meshes, index, "mesh");
    std::vector<Object> parts;
    for (const tinygltf::Primitive& primitive : source.primitives) {
        if (Mesh mesh = readPrimitive(model, primitive); !mesh.indices.empty()) {
            parts.push_back({scene.add(std::move(mesh)), materials.use(primitive.material)});
        } else {
            scene.warn("points and lines are left out");
        }
        if (!primitive.targets.empty()) {
            scene.warn("morph targets are not applied");
        }
    }
    return parts;
}

void addLight(Scene& scene, const tinygltf::Model& model, int index, const PlacedNode& node) {
    const tinygltf::Light& light = item(model.lights, index, "light");
    scene.lightsAreFromFile = true;
    if (node.visible) {
        scene.add(light.name.empty() ? "Light " + std::to_string(index) : light.name,
                  lightOf(light, node.transform));
    }
}

} // namespace

FileScene readGltf(const fs::path& path, const Progress& progress) {
    FileScene file;
    Scene& scene = file.scene;
    const tinygltf::Model model = parseGltf(path, scene);
    GltfMaterials materials(model, scene);
    std::map<int, std::vector<Object>> meshes;
    int firstCamera = INT_MAX;
    for (const PlacedNode& placed : placeNodes(model)) {
        const tinygltf::Node& node = item(model.nodes, placed.index, "node");
        if (node.mesh != -1 && placed.visible) {
            if (!meshes.contains(node.mesh)) {
                progress("Reading meshes", share(meshes.size(), model.meshes.size()));
                meshes[node.mesh] = addMesh(scene, model, node.mesh, materials);
            }
            for (const Object& part : meshes[node.mesh]) {
                scene.add(Object{part.mesh, part.material, placed.transform});
            }
        }
        if (node.skin != -1) {
            scene.warn("skinned meshes are shown as they were bound");
        }
        if (const auto light = extensionValue(node.extensions, "KHR_lights_punctual", "light");
            light.IsNumber()) {
            addLight(scene, model, light.GetNumberAsInt(), placed);
        }
        if (node.camera != -1 && node.camera < firstCamera) {
            scene.camera = cameraOf(item(model.cameras, node.camera, "camera"), placed.transform);
            firstCamera = node.camera;
            file.hasCamera = true;
        }
    }
    progress("Decoding textures", 0);
    materials.decodeTextures();
    return file;
}

} // namespace viewer
