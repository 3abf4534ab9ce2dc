#pragma once

#include "support/objects.hpp"
#include "viewer/scene/scene.hpp"

namespace viewer {

/// A scene's meshes and images on the GPU.
class GpuScene {
public:
    GpuScene() = default;
    explicit GpuScene(const Scene& scene);

    /// Binds each of a material's maps to the texture unit of its number.
    void bindMaps(const Material& material) const;

    void drawMesh(std::size_t index) const;

    /// Only the runs of triangles that a view may see, for the thousands of views of the probes.
    void drawPartsInView(std::size_t index, const glm::mat4& toClip) const;

private:
    struct GpuMesh {
        explicit GpuMesh(const Mesh& mesh);

        support::VertexArray layout;
        support::Buffer vertices;
        support::Buffer indices;
        GLsizei count;
        std::vector<Bounds> runs;
    };

    /// An image, and whether it holds sRGB colours.
    using TextureKey = std::pair<std::size_t, bool>;

    std::vector<GpuMesh> meshes_;
    std::map<TextureKey, support::Texture> textures_;
};

} // namespace viewer
