#include "viewer/files/gltf_parts.hpp"

namespace viewer {
namespace {

float numberOr(const tinygltf::Value& value, float fallback) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

glm::vec2 pairOr(const tinygltf::Value& value, float fallback) {
    return value.ArrayLen() == 2
               ? glm::vec2(numberOr(value.Get(0), fallback), numberOr(value.Get(1), fallback))
               : glm::vec2(fallback);
}

void applyTransform(Texture& texture, const tinygltf::ExtensionMap& extensions) {
    const auto member = [&](const char* name) {
        return extensionValue(extensions, "KHR_texture_transform", name);
    };
    const float angle = numberOr(member("rotation"), 0);
    const glm::vec2 scale = pairOr(member("scale"), 1);
    texture.transform = {glm::vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                         glm::vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
                         glm::vec3(pairOr(member("offset"), 0), 1)};
    if (const tinygltf::Value uvSet = member("texCoord"); uvSet.IsInt()) {
        texture.uvSet = uvSet.GetNumberAsInt();
    }
}

/// glTF's sampler values are OpenGL's.
void applySampler(Texture& texture, const tinygltf::Sampler& sampler) {
    texture.wrapS = sampler.wrapS;
    texture.wrapT = sampler.wrapT;
    texture.minFilter = sampler.minFilter > 0 ? sampler.minFilter : texture.minFilter;
    texture.magFilter = sampler.magFilter > 0 ? sampler.magFilter : texture.magFilter;
}

Alpha alphaOf(const std::string& mode) {
    static const std::map<std::string, Alpha> modes{
        {"OPAQUE", Alpha::Opaque}, {"MASK", Alpha::Mask}, {"BLEND", Alpha::Blend}};
    if (!modes.contains(mode)) {
        throw std::runtime_error("alpha mode \"" + mode + "\" is not OPAQUE, MASK or BLEND");
    }
    return modes.at(mode);
}

} // namespace

std::size_t GltfMaterials::use(int index) {
    if (!used_.contains(index)) {
        Material material =
            convert(index == -1 ? tinygltf::Material() : item(model_.materials, index, "material"));
        if (material.name.empty()) {
            material.name = index == -1 ? "Default" : "Material " + std::to_string(index);
        }
        used_[index] = scene_.add(std::move(material));
    }
    return used_[index];
}

std::optional<std::size_t> GltfMaterials::image(int index) {
    const auto [entry, isNew] = images_.try_emplace(index);
    if (isNew) {
        const tinygltf::Image& source = item(model_.images, index, "image");
        const std::string_view own(reinterpret_cast<const char*>(source.image.data()),
                                   source.image.size());
        entry->second = textures_.add(
            source.uri.empty() ? "image " + std::to_string(index) : source.uri,
            std::string(source.bufferView < 0 ? own : viewBytes(model_, source.bufferView)));
    }
    return entry->second;
}

std::optional<Texture> GltfMaterials::texture(int index, int uvSet,
                                              const tinygltf::ExtensionMap& extensions) {
    if (index == -1) {
        return std::nullopt;
    }
    const tinygltf::Texture& source = item(model_.textures, index, "texture");
    Texture result{.uvSet = uvSet};
    applyTransform(result, extensions);
    if (source.sampler != -1) {
        applySampler(result, item(model_.samplers, source.sampler, "sampler"));
    }
    if (source.source == -1 || result.uvSet > 1) {
        scene_.warn("texture " + std::to_string(index) + " is left out: it " +
                    (source.source == -1 ? "has no image" : "uses a UV set past the second"));
        return std::nullopt;
    }
    const auto found = image(source.source);
    result.image = found.value_or(0);
    return found ? std::optional(result) : std::nullopt;
}

Material GltfMaterials::convert(const tinygltf::Material& source) {
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const glm::vec4 base = vectorOf(pbr.baseColorFactor, glm::vec4(1));
    Material material{.name = source.name,
                      .lit = pbrMaterial(base, static_cast<float>(pbr.metallicFactor),
                                         static_cast<float>(pbr.roughnessFactor)),
                      .normalScale = static_cast<float>(source.normalTexture.scale),
                      .occlusionStrength = static_cast<float>(source.occlusionTexture.strength),
                      .alpha = alphaOf(source.alphaMode),
                      .alphaCutoff = static_cast<float>(source.alphaCutoff),
                      .doubleSided = source.doubleSided,
                      .unlit = source.extensions.contains("KHR_materials_unlit")};
    material.lit.alpha = base.a;
    const auto attach = [&](Map map, const auto& info) {
        if (const auto found = texture(info.index, info.texCoord, info.extensions)) {
            material.maps[map] = *found;
        }
    };
    attach(Map::Base, pbr.baseColorTexture);
    if (material.unlit) {
        return material;
    }
    attach(Map::Roughness, pbr.metallicRoughnessTexture);
    attach(Map::Metallic, pbr.metallicRoughnessTexture);
    attach(Map::Normal, source.normalTexture);
    attach(Map::Occlusion, source.occlusionTexture);
    attach(Map::Emission, source.emissiveTexture);
    // Without its map, a glow meant for a few texels would cover the whole surface.
    if (source.emissiveTexture.index == -1 || material.maps.contains(Map::Emission)) {
        const tinygltf::Value strength = extensionValue(
            source.extensions, "KHR_materials_emissive_strength", "emissiveStrength");
        material.lit.emission =
            vectorOf(source.emissiveFactor, glm::vec3(0)) * numberOr(strength, 1);
    }
    return material;
}

} // namespace viewer
