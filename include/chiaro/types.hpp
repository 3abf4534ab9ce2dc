#pragma once

#include <chiaro/vector.hpp>

#include <cfloat>
#include <cstdint>

// Lights and the material are laid out in 16-byte rows, so they fit std140 and std430 as they
// stand, in arrays too. Angles are radians and colours linear.

namespace chiaro {

/// The range of a light that never fades out. Infinity means the same.
inline constexpr float unlimited = FLT_MAX;

/// How a light ends at its range, with w = clamp(1 - (distance / range)^4, 0, 1).
enum class Fade : std::int32_t {
    Smooth, ///< w squared
    Gltf,   ///< w, as KHR_lights_punctual recommends
    Hard,   ///< 1 up to the range, then 0
};

/// How a surface reflects light.
enum class Model : std::int32_t { Lambert, Phong, BlinnPhong, Toon, Pbr };

/// A light so far away that it has only a direction.
struct DirectionalLight {
    alignas(16) Vec3 direction{0, 0, -1}; ///< The way the light travels; any length.
    alignas(16) Vec3 color{1, 1, 1};
    float intensity = 1;               ///< Lux, for `Model::Pbr`.
    alignas(16) Vec3 ambient{0, 0, 0}; ///< The three terms multiply colour and intensity.
    alignas(16) Vec3 diffuse{1, 1, 1};
    alignas(16) Vec3 specular{1, 1, 1};
};

/// A light that shines every way from one point.
struct PointLight {
    alignas(16) Vec3 position{0, 0, 0};
    float range = unlimited; ///< Nothing farther is lit. Only lights with a range can be culled.
    alignas(16) Vec3 color{1, 1, 1};
    float intensity = 1;               ///< Candela, for `Model::Pbr` in a scene of metres.
    alignas(16) Vec3 ambient{0, 0, 0}; ///< The three terms multiply colour and intensity.
    alignas(16) Vec3 diffuse{1, 1, 1};
    alignas(16) Vec3 specular{1, 1, 1};
    alignas(16) Vec3 attenuation{0, 0, 1}; ///< Constant, linear and quadratic.
    Fade fade = Fade::Smooth;
};

/// A point light that shines into a cone.
struct SpotLight {
    alignas(16) Vec3 position{0, 0, 0};
    float range = unlimited; ///< Nothing farther is lit. Only lights with a range can be culled.
    alignas(16) Vec3 direction{0, 0, -1}; ///< The cone's axis; any length.
    float cutoff = 0.785398163f;          ///< Half-angle, 0..pi. At pi there is no cone.
    float penumbra = 0;                   ///< The share of the cutoff that fades out, 0..1.
    float exponent = 0;                   ///< Dims by cos(angle from the axis)^exponent.
    alignas(16) Vec3 color{1, 1, 1};
    float intensity = 1;               ///< Candela, for `Model::Pbr` in a scene of metres.
    alignas(16) Vec3 ambient{0, 0, 0}; ///< The three terms multiply colour and intensity.
    alignas(16) Vec3 diffuse{1, 1, 1};
    alignas(16) Vec3 specular{1, 1, 1};
    alignas(16) Vec3 attenuation{0, 0, 1}; ///< Constant, linear and quadratic.
    Fade fade = Fade::Smooth;
};

// clang-format off
/// The fields of a `Material`, as F(type, name, default, least, most). Its layout, validation, GLSL
/// struct and decoding all follow from this list. A model reads those that name it, and the
/// unmarked ones.
#define CHIARO_MATERIAL_FIELDS(F) \
    F(Model, model, Model::BlinnPhong, 0, Model::Pbr) \
    F(float, shininess, 32, 0, limits::exponent)      /* Phong, Blinn-Phong, toon: the exponent */ \
    F(float, metallic, 0, 0, 1)                       /* PBR */ \
    F(float, roughness, 0.5f, 0, 1)                   /* PBR: perceptual */ \
    F(Vec3, diffuse, 0.8f, 0, limits::reflectance)    /* the base colour */ \
    F(float, alpha, 1, 0, 1)                          /* carried for your shader, and ignored */ \
    F(Vec3, specular, 0, 0, limits::reflectance)      /* Phong, Blinn-Phong, toon: highlights */ \
    F(Vec3, ambient, 0.2f, 0, limits::reflectance)    /* multiplies all ambient light */ \
    F(Vec3, emission, 0, 0, limits::brightness) \
    F(float, threshold, 0.5f, -1, 1)                  /* toon: the n.l where the steps start */ \
    F(float, softness, 0.01f, 0, 2)                   /* toon: the width of a step, in n.l */ \
    F(std::int32_t, bands, 1, 1, limits::bands)       /* toon: the number of steps */ \
    F(Vec3, formShadow, 0, 0, limits::reflectance)    /* toon: the side that is turned away */ \
    F(Vec3, castShadow, 0, 0, limits::reflectance)    /* toon: where something is in the way */ \
    F(Vec3, rim, 0, 0, limits::reflectance)           /* toon: added along the lit outline */ \
    F(float, rimWidth, 0.3f, 0, 1)                    /* toon: the rim covers n.v below this */ \
    F(float, occlusion, 1, 0, 1)                      /* multiplies indirect light */ \
    F(Vec3, transmission, 0, 0, limits::reflectance)  /* light from behind; 0 is opaque */ \
    F(float, transmissionDepth, 0.01f, 1e-9f, limits::coordinate) /* which leaves 1/e of it */
// clang-format on

/// What a surface is made of.
struct Material {
#define CHIARO_DECLARE(Type, name, value, least, most)                                             \
    alignas(sizeof(Type) > 8 ? 16 : sizeof(Type)) Type name = static_cast<Type>(value);
    CHIARO_MATERIAL_FIELDS(CHIARO_DECLARE)
#undef CHIARO_DECLARE
};

/// The point being shaded. Not a buffer type. `chiaro_antialias` measures the four numbers; at 0
/// they do nothing.
struct Surface {
    Vec3 position{0, 0, 0};
    Vec3 normal{0, 0, 1};   ///< Unit length.
    Vec3 toEye{0, 0, 1};    ///< Unit length.
    float pixelSize = 0;    ///< How far the position moves across a pixel; smooths toon edges.
    float normalSpread = 0; ///< How far the normal turns across a pixel; smooths highlights too.
    Vec3 geometricNormal{0, 0, 0}; ///< The normal before `bump`; zero if there was none.
    float facetTilt = 0; ///< The sine of the angle between a smooth mesh's normal and its triangle.
    float facetSize = 0; ///< No less than the way to that triangle's edge.
};

/// What reaches a point from one light, before shadows. Not a buffer type.
struct Arrival {
    Vec3 toLight{0, 0, 1}; ///< Unit length; zero at the light itself.
    float distance = 0;    ///< `unlimited` for a directional light.
    float falloff = 0;     ///< Range window times attenuation.
    float cone = 0;
    Vec3 ambient{0, 0, 0}; ///< Each term with colour, intensity, falloff and cone applied.
    Vec3 diffuse{0, 0, 0};
    Vec3 specular{0, 0, 0};
};

/// The share of an arrival that a surface sends to the eye. Not a buffer type.
struct Response {
    Vec3 diffuse{0, 0, 0};
    Vec3 specular{0, 0, 0};
    Vec3 shadowed{0, 0, 0}; ///< Takes the place of `diffuse` in a cast shadow.
};

/// Light leaving a surface towards the eye. Summable. Not a buffer type.
struct Radiance {
    Vec3 ambient{0, 0, 0};
    Vec3 diffuse{0, 0, 0};
    Vec3 specular{0, 0, 0};
    Vec3 transmission{0, 0, 0}; ///< Through the body, from lights behind it.
    Vec3 indirect{0, 0, 0};     ///< From the sky and from other surfaces.
};

} // namespace chiaro
