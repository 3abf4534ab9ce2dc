#pragma once

#include "viewer/scene/camera.hpp"
#include "viewer/scene/image.hpp"
#include "viewer/scene/material.hpp"
#include "viewer/scene/mesh.hpp"
#include "viewer/scene/sky.hpp"

#include <chiaro/light_set.hpp>
#include <chiaro/shadows/settings.hpp>

namespace viewer {

/// Where the model is evaluated: for each face, vertex or pixel.
enum class Shading { Flat, Gouraud, Phong };

struct Object {
    std::size_t mesh = 0;
    std::size_t material = 0;
    glm::mat4 transform{1};
    Shading shading = Shading::Phong;
};

struct NamedLight {
    std::string name;
    chiaro::LightId id;
    std::optional<chiaro::ShadowSettings> shadow{}; ///< None for a light that casts none.
};

/// The colours behind everything. They light nothing.
struct Backdrop {
    glm::vec3 above{0};
    glm::vec3 horizon{0};
    glm::vec3 below{0};
};

/// All that the viewer shows, as plain CPU data. Once it is drawn, meshes and images stay as they
/// are; everything else may change between frames.
struct Scene {
    std::string name;
    glm::dvec3 origin{0}; ///< Add it to any position here to get the file's coordinates.
    std::vector<Mesh> meshes;
    std::vector<Image> images;
    std::vector<Material> materials;
    std::vector<Object> objects;

    chiaro::LightSet lights;
    std::vector<NamedLight> namedLights; ///< Those that the panel lists.
    bool lightsAreFromFile = false;
    bool lightsAreStandIns = false; ///< The viewer's, for a file that has none.
    std::optional<Sky> sky;
    Backdrop backdrop;
    Camera camera;

    /// Puts what moves where it is at a time in seconds. May be empty.
    std::function<void(Scene&, float)> animate;
    /// Replaces the lights with this many. Empty unless the scene can.
    std::function<void(Scene&, int)> setLightCount;

    /// What is wrong with the file, but did not stop it from opening.
    std::vector<std::string> warnings;

    /// Each returns the index of what it adds, and throws if that cannot be drawn.
    std::size_t add(Mesh mesh);
    std::size_t add(Image image);
    std::size_t add(Material material);
    std::size_t add(const Object& object);
    /// A sun past the most that can cast shadows casts none, with a warning.
    chiaro::LightId add(std::string lightName, const chiaro::Light& light,
                        std::optional<chiaro::ShadowSettings> shadow = chiaro::ShadowSettings{});

    /// Adds a warning, unless it is there already.
    void warn(const std::string& warning);

    [[nodiscard]] Bounds bounds(const Object& object) const;
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] std::size_t triangleCount() const;

    /// What lights a vertex under Gouraud shading: roughness and metalness take their maps' means.
    [[nodiscard]] chiaro::Material vertexMaterial(const Material& material) const;

    void setShading(Shading shading);

    /// Gives every material this model. Lights that are not a file's own are adapted to it.
    void setModel(chiaro::Model model);
};

/// The intensity at which a white surface of this model, facing the light, comes out white.
[[nodiscard]] float fullIntensity(chiaro::Model model);

/// Scales lights that were set for one model so that another is as bright.
void adaptLights(chiaro::LightSet& lights, chiaro::Model from, chiaro::Model to);

} // namespace viewer
