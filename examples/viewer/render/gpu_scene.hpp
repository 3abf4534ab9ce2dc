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
    void bindMaps(const Scene& scene, const Material& material);

    void drawMesh(std::size_t index) const;

    /// In an order for blending. `toClip` is from the mesh's own space.
    void drawFarToNear(const Scene& scene, std::size_t index, const glm::mat4& toClip);

    /// Only the runs of triangles that a view may see, for the thousands of views of the probes.
    void drawPartsInView(std::size_t index, const glm::mat4& toClip) const;

private:
    struct GpuMesh {
        explicit GpuMesh(const Mesh& mesh);

        void bind(GLuint order) const;

        support::VertexArray layout;
        support::Buffer vertices;
        support::Buffer indices;
        GLsizei count;
        std::vector<Bounds> runs;
        std::map<std::array<float, 3>, support::Buffer> sorted; ///< By the direction of view.
    };

    /// An image, whether it holds sRGB colours, and the alpha at which it is cut, if it is.
    using TextureKey = std::tuple<std::size_t, bool, std::optional<float>>;

    /// Uploads it on first use.
    GLuint textureOf(const Scene& scene, const Material& material, Map map);

    std::vector<GpuMesh> meshes_;
    std::map<TextureKey, support::Texture> textures_;
};

} // namespace viewer
