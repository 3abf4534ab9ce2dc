#pragma once

#include <chiaro/types.hpp>
#include <glad/gl.h>

#include <map>
#include <string>

namespace viewer {

/// What a texture varies. The values are its texture unit and, in `paint.glsl`, its bit.
enum class Map { Base, Opacity, Normal, Roughness, Metallic, Specular, Occlusion, Emission };

struct Texture {
    std::size_t image = 0;
    int uvSet = 0;
    glm::mat3 transform{1};
    GLint wrapS = GL_REPEAT;
    GLint wrapT = GL_REPEAT;
    GLint minFilter = GL_LINEAR_MIPMAP_LINEAR;
    GLint magFilter = GL_LINEAR;

    bool operator==(const Texture&) const = default;
};

enum class Alpha { Opaque, Mask, Blend };

/// Chiaro's material, and what an engine keeps beside it.
struct Material {
    std::string name{};
    chiaro::Material lit{};
    std::map<Map, Texture> maps{};
    float normalScale = 1;
    float occlusionStrength = 1;
    Alpha alpha = Alpha::Opaque;
    float alphaCutoff = 0.5f;
    bool doubleSided = false;
    bool unlit = false; ///< Shows its base colour and emission as they are.

    /// Whether it has this map, and the map's alpha cuts holes.
    [[nodiscard]] bool isCutBy(Map map) const {
        return alpha == Alpha::Mask && (map == Map::Base || map == Map::Opacity) &&
               maps.contains(map);
    }
};

/// Sets the base colour and the colours that follow it: ambient and the toon shadows.
void setBaseColor(chiaro::Material& material, glm::vec3 color);

/// A material of either family with the other's fields filled in to match, so that it keeps its
/// look under any model.
[[nodiscard]] chiaro::Material classicMaterial(glm::vec3 color, glm::vec3 specular,
                                               float shininess);
[[nodiscard]] chiaro::Material pbrMaterial(glm::vec3 color, float metallic, float roughness);

} // namespace viewer
