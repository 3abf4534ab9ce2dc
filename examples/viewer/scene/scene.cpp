#include "viewer/scene/scene.hpp"

#include <chiaro/gl/shadows.hpp>

#include <algorithm>
#include <stdexcept>

namespace viewer {
namespace {

template <class T>
std::size_t append(std::vector<T>& items, T item) {
    items.push_back(std::move(item));
    return items.size() - 1;
}

} // namespace

std::size_t Scene::add(Mesh mesh) {
    for (const std::uint32_t index : mesh.indices) {
        requireInReach(mesh.vertices.at(index).position);
        mesh.bounds.add(mesh.vertices[index].position);
    }
    return append(meshes, std::move(mesh));
}

std::size_t Scene::add(Image image) {
    return append(images, std::move(image));
}

std::size_t Scene::add(Material material) {
    if (const auto fault = chiaro::validate(material.lit)) {
        throw std::runtime_error("material \"" + material.name + "\": " + fault->what());
    }
    return append(materials, std::move(material));
}

std::size_t Scene::add(const Object& object) {
    for (const glm::vec3 corner : meshes.at(object.mesh).bounds.corners()) {
        requireInReach(glm::vec3(object.transform * glm::vec4(corner, 1)));
    }
    return append(objects, object);
}

chiaro::LightId Scene::add(std::string lightName, const chiaro::Light& light,
                           std::optional<chiaro::ShadowSettings> shadow) {
    constexpr std::ptrdiff_t most = chiaro::gl::Shadows::mostDirectionalLights;
    const auto isShadowedSun = [this](const NamedLight& named) {
        return named.shadow &&
               std::holds_alternative<chiaro::DirectionalLight>(lights.get(named.id));
    };
    NamedLight& added =
        namedLights.emplace_back(NamedLight{std::move(lightName), lights.add(light), shadow});
    if (isShadowedSun(added) && std::ranges::count_if(namedLights, isShadowedSun) > most) {
        added.shadow.reset();
        warn("only the first " + std::to_string(most) + " directional lights cast shadows");
    }
    return added.id;
}

void Scene::warn(const std::string& warning) {
    if (std::find(warnings.begin(), warnings.end(), warning) == warnings.end()) {
        warnings.push_back(warning);
    }
}

Bounds Scene::bounds(const Object& object) const {
    return meshes[object.mesh].bounds.transformed(object.transform);
}

Bounds Scene::bounds() const {
    Bounds all;
    for (const Object& object : objects) {
        const Bounds one = bounds(object);
        all.add(one.least);
        all.add(one.most);
    }
    return all;
}

std::size_t Scene::triangleCount() const {
    std::size_t count = 0;
    for (const Object& object : objects) {
        count += meshes[object.mesh].triangleCount();
    }
    return count;
}

chiaro::Material Scene::vertexMaterial(const Material& material) const {
    const auto mean = [&](Map map) {
        const auto found = material.maps.find(map);
        return found == material.maps.end() ? glm::vec4(1) : images[found->second.image].mean;
    };
    chiaro::Material result = material.lit;
    result.roughness *= mean(Map::Roughness).g;
    result.metallic *= mean(Map::Metallic).b;
    return result;
}

void Scene::setShading(Shading shading) {
    for (Object& object : objects) {
        object.shading = shading;
    }
}

void Scene::setModel(chiaro::Model model) {
    if (!lightsAreFromFile) {
        adaptLights(lights, materials.front().lit.model, model);
    }
    for (Material& material : materials) {
        material.lit.model = model;
    }
}

float fullIntensity(chiaro::Model model) {
    return model == chiaro::Model::Pbr ? glm::pi<float>() : 1;
}

void adaptLights(chiaro::LightSet& lights, chiaro::Model from, chiaro::Model to) {
    const float gain = fullIntensity(to) / fullIntensity(from);
    if (gain == 1) {
        return;
    }
    for (const chiaro::LightId id : std::vector(lights.ids().begin(), lights.ids().end())) {
        chiaro::Light light = lights.get(id);
        std::visit(
            [&](auto& kind) {
                kind.intensity = std::min(kind.intensity * gain, chiaro::limits::brightness);
            },
            light);
        lights.set(id, light);
    }
}

} // namespace viewer
