#pragma once

#include "viewer/files/gltf_data.hpp"
#include "viewer/files/texture_queue.hpp"

namespace viewer {

/// A primitive's triangles; none for points and lines.
[[nodiscard]] Mesh readPrimitive(const tinygltf::Model& model,
                                 const tinygltf::Primitive& primitive);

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
