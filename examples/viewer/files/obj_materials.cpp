#include "viewer/files/obj_materials.hpp"

#include "viewer/files/obj_colors.hpp"
#include "viewer/files/obj_text.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace viewer {
namespace {

/// OBJ's v runs up the image and ours runs down it.
Texture textureOf(std::size_t image, const tinyobj::texture_option_t& options) {
    const glm::vec2 scale = glm::make_vec2(options.scale);
    const glm::vec2 offset = glm::make_vec2(options.origin_offset);
    const GLint wrap = options.clamp ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    return {.image = image,
            .transform = {scale.x, 0, 0, 0, scale.y, 0, offset.x, 1 - scale.y - offset.y, 1},
            .wrapS = wrap,
            .wrapT = wrap};
}

/// Exporters write normal maps as well as heights under `map_Bump`.
bool looksLikeNormals(const Image& image) {
    return image.mean.b > std::max(image.mean.r, image.mean.g) + 0.15f;
}

Image normalsFromHeights(const Image& heights) {
    constexpr float texelsHigh = 4;
    return normalMapOf(heights.size, [&](glm::ivec2 texel) {
        return static_cast<float>(heights.at(texel).r) / 255 * texelsHigh;
    });
}

Image alphaFromGrey(Image image) {
    for (glm::u8vec4& texel : image.texels) {
        texel.a = texel.r;
    }
    return image;
}

/// Where a material's colour and opacity maps line up, they become one. A distant cut-out then has
/// the colour of what is left of it, and holes that are in both maps count once.
void mergeOpacity(Scene& scene, Material& material) {
    const auto base = material.maps.find(Map::Base);
    Texture opacity = material.maps.at(Map::Opacity);
    const Image& alphas = scene.images[opacity.image];
    if (base == material.maps.end() || scene.images[base->second.image].size != alphas.size) {
        return;
    }
    const bool isOneImage = std::exchange(opacity.image, base->second.image) == base->second.image;
    if (opacity != base->second) {
        return;
    }
    if (!isOneImage) {
        std::vector<glm::u8vec4> texels = scene.images[base->second.image].texels;
        for (std::size_t i = 0; i < texels.size(); ++i) {
            texels[i].a = std::min(texels[i].a, alphas.texels[i].a);
        }
        base->second.image = scene.add(Image(alphas.size, std::move(texels)));
    }
    material.maps.erase(Map::Opacity);
}

/// A map over a factor of 0 would show nothing; exporters mean the map alone.
template <class T>
T factor(T value, const Material& material, Map map) {
    return value == T(0) && material.maps.contains(map) ? T(1) : value;
}

chiaro::Material lightingOf(const tinyobj::material_t& source, const Material& material) {
    const auto colorOf = [&](const double* rgb, Map map) {
        return factor(glm::vec3(glm::make_vec3(rgb)), material, map);
    };
    const glm::vec3 color = colorOf(source.diffuse, Map::Base);
    const float roughness = factor(static_cast<float>(source.roughness), material, Map::Roughness);
    const float metallic = factor(static_cast<float>(source.metallic), material, Map::Metallic);
    const bool hasHighlight = source.illum != 1;
    const glm::vec3 specular =
        hasHighlight ? colorOf(source.specular, Map::Specular) : glm::vec3(0);
    chiaro::Material lit =
        roughness > 0 || metallic > 0
            ? pbrMaterial(color, metallic, roughness)
            : classicMaterial(color, specular, static_cast<float>(source.shininess));
    lit.emission = colorOf(source.emission, Map::Emission);
    lit.alpha = std::clamp(static_cast<float>(source.dissolve), 0.f, 1.f);
    return lit;
}

} // namespace

void ObjMaterials::readLibraries(const fs::path& folder, const std::string& names) {
    if (const fs::path whole = findFile(folder, names); !whole.empty()) {
        readLibrary(whole);
        return;
    }
    bool complete = true;
    std::istringstream words(names);
    for (std::string name; words >> name;) {
        if (const fs::path path = findFile(folder, name); !path.empty()) {
            readLibrary(path);
        } else {
            complete = false;
        }
    }
    if (!complete) {
        scene_.warn("material library \"" + names + "\" is missing");
    }
}

void ObjMaterials::readLibrary(const fs::path& path) {
    if (fs::is_empty(path)) {
        return;
    }
    try {
        std::istringstream text(tidyObjText(readText(path), progress_).statements);
        std::string remarks;
        tinyobj::LoadMtl(&indices_, &sources_, &text, &remarks, &remarks);
        normalizeColors(std::span(sources_).subspan(folders_.size()));
        folders_.resize(sources_.size(), path.parent_path());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path.filename().string() + ": " + error.what());
    }
}

bool ObjMaterials::operator()(const std::string& /*library*/,
                              std::vector<tinyobj::material_t>* materials,
                              std::map<std::string, int>* indices, std::string* /*warning*/,
                              std::string* /*error*/) {
    *materials = sources_;
    *indices = indices_;
    return true;
}

std::size_t ObjMaterials::use(int index) {
    if (!used_.contains(index)) {
        const auto source = static_cast<std::size_t>(index);
        Material material =
            index >= 0 ? convert(sources_[source], folders_[source])
                       : Material{.name = "Default",
                                  .lit = classicMaterial(glm::vec3(0.7f), glm::vec3(0.3f), 60)};
        material.doubleSided = true; // OBJ has no rule on winding
        used_[index] = scene_.add(std::move(material));
    }
    return used_[index];
}

std::optional<std::size_t> ObjMaterials::image(const fs::path& folder, const std::string& name) {
    const auto [entry, isNew] = images_.try_emplace(folder / name);
    if (isNew) {
        progress_("Reading textures", share(used_.size(), sources_.size()));
        const bool isQuoted = name.starts_with('"') && name.ends_with('"');
        const fs::path path = findFile(folder, isQuoted ? name.substr(1, name.size() - 2) : name);
        entry->second =
            textures_.add(name, path.empty() || fs::is_empty(path) ? "" : readFile(path));
    }
    return entry->second;
}

Material ObjMaterials::convert(const tinyobj::material_t& source, const fs::path& folder) {
    Material material{.name = originalName(source.name)};
    const auto attach = [&](Map map, const std::string& name,
                            const tinyobj::texture_option_t& options) -> Texture* {
        const auto index = name.empty() ? std::nullopt : image(folder, name);
        return index ? &(material.maps[map] = textureOf(*index, options)) : nullptr;
    };
    attach(Map::Base, source.diffuse_texname, source.diffuse_texopt);
    attach(Map::Specular, source.specular_texname, source.specular_texopt);
    attach(Map::Emission, source.emissive_texname, source.emissive_texopt);
    attach(Map::Roughness, source.roughness_texname, source.roughness_texopt);
    attach(Map::Metallic, source.metallic_texname, source.metallic_texopt);
    if (Texture* bump = attach(Map::Normal, source.bump_texname, source.bump_texopt)) {
        material.normalScale = static_cast<float>(source.bump_texopt.bump_multiplier);
        textures_.decode();
        if (!looksLikeNormals(scene_.images[bump->image])) {
            bump->image = scene_.add(normalsFromHeights(scene_.images[bump->image]));
        }
    }
    attach(Map::Normal, source.normal_texname, source.normal_texopt);
    if (Texture* opacity = attach(Map::Opacity, source.alpha_texname, source.alpha_texopt)) {
        material.alpha = Alpha::Mask;
        textures_.decode();
        if (scene_.images[opacity->image].mean.a == 1) {
            opacity->image = scene_.add(alphaFromGrey(scene_.images[opacity->image]));
        }
        mergeOpacity(scene_, material);
    }
    material.lit = lightingOf(source, material);
    if (material.lit.alpha < 1) {
        material.alpha = Alpha::Blend;
    }
    return material;
}

} // namespace viewer
