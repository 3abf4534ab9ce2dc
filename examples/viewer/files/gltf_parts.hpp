#pragma once

#include "viewer/files/gltf_pose.hpp"
#include "viewer/files/texture_queue.hpp"

namespace viewer {

struct Primitive {
    Mesh mesh{};          ///< With no triangles for points and lines.
    glm::dvec3 origin{0}; ///< What its positions are measured from.
};

[[nodiscard]] Primitive readPrimitive(const tinygltf::Model& model,
                                      const tinygltf::Primitive& primitive, const Pose& pose);

/// Makes a mesh's own tangents follow a normal map that this transform turns or mirrors.
void transformTangents(Mesh& mesh, const glm::mat3& uvTransform);

/// The materials of a glTF file. Each enters the scene, with its textures, on first use.
class GltfMaterials {
public:
    GltfMaterials(const tinygltf::Model& model, Scene& scene) : model_(model), scene_(scene) {}

    /// The scene's index for the file's, which is -1 for the default material.
    std::size_t use(int index);

    /// Call it after the last `use`.
    void decodeTextures() { textures_.decode(); }

private:
    Material convert(const tinygltf::Material& source);
    std::optional<Texture> texture(int index, int uvSet, const tinygltf::ExtensionMap& extensions);
    std::optional<std::size_t> image(int index);

    const tinygltf::Model& model_;
    Scene& scene_;
    TextureQueue textures_{scene_};
    std::map<int, std::size_t> used_;
    std::map<int, std::optional<std::size_t>> images_;
};

} // namespace viewer
