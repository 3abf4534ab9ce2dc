#pragma once

// Compiles the GLSL snippets as C++, so that each formula is written once.

#include <chiaro/types.hpp>

#include <cmath>

#define CHIARO_UNLIMITED ::chiaro::unlimited
#define CHIARO_FADE_SMOOTH int(::chiaro::Fade::Smooth)
#define CHIARO_FADE_GLTF int(::chiaro::Fade::Gltf)
#define CHIARO_FADE_HARD int(::chiaro::Fade::Hard)
#define CHIARO_MODEL_LAMBERT int(::chiaro::Model::Lambert)
#define CHIARO_MODEL_PHONG int(::chiaro::Model::Phong)
#define CHIARO_MODEL_BLINN_PHONG int(::chiaro::Model::BlinnPhong)
#define CHIARO_MODEL_TOON int(::chiaro::Model::Toon)
#define CHIARO_MODEL_PBR int(::chiaro::Model::Pbr)

// GLSL passes everything by value, which is free only once it is inlined.
#ifdef __GNUC__
#define CHIARO_INLINE_CALLS [[gnu::flatten]]
#else
#define CHIARO_INLINE_CALLS
#endif

// Windows defines these two as macros.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace chiaro::detail {

using glm::abs, glm::clamp, glm::cross, glm::dot, glm::exp2, glm::floor, glm::inversesqrt;
using glm::length, glm::log2, glm::max, glm::min, glm::mix, glm::pow, glm::reflect, glm::sign;
using glm::sqrt;
using glm::step;

// Clang's flatten goes only one call deep.
#ifdef __clang__
#pragma clang attribute push(__attribute__((always_inline)), apply_to = function)
#endif

/// The snippets' functions, as members because those are inline without saying so:
/// `Glsl{}.chiaro_lobe(c, e)`. An optional snippet goes into a struct derived from this one.
struct Glsl {
    /// GLM's is a comparison, which compilers may turn into a branch.
    static float abs(float x) { return std::fabs(x); }

    template <glm::length_t length>
    static auto abs(const glm::vec<length, float, glm::packed_highp>& v) {
        return glm::abs(v);
    }

    using vec2 = Vec2;
    using vec3 = Vec3;
    using vec4 = Vec4;
    using ivec2 = IVec2;
    using ivec3 = IVec3;
    using ivec4 = IVec4;
    using mat3 = Mat3;
    using mat4 = Mat4;

    using ChiaroDirectionalLight = DirectionalLight;
    using ChiaroPointLight = PointLight;
    using ChiaroSpotLight = SpotLight;
    using ChiaroMaterial = Material;
    using ChiaroSurface = Surface;
    using ChiaroArrival = Arrival;
    using ChiaroResponse = Response;
    using ChiaroRadiance = Radiance;

#include "chiaro/detail/lights/rows.glsl"
#include "chiaro/flat.glsl"
#include "chiaro/gouraud.glsl"
#include "chiaro/lighting.glsl"
#include "chiaro/phong.glsl"
};

#ifdef __clang__
#pragma clang attribute pop
#endif

} // namespace chiaro::detail

#pragma pop_macro("max")
#pragma pop_macro("min")
