#pragma once

/// The CPU twin of the G-buffer's packing. Not part of chiaro.hpp.

#include <chiaro/paint.hpp>

// The sky's twin includes the octahedral snippet too, into a struct of its own.
#pragma push_macro("CHIARO_DETAIL_OCTAHEDRAL_GLSL")
#pragma push_macro("max")
#undef CHIARO_DETAIL_OCTAHEDRAL_GLSL
#undef max

namespace chiaro {

/// One pixel of a `GL_RGBA32UI` texture.
using GBufferWords = glm::vec<4, std::uint32_t, glm::packed_highp>;

/// What a G-buffer holds of one pixel.
struct GBufferTexel {
    int material = -1; ///< The index in the material table; -1 where there is nothing to light.
    Paint paint{};     ///< The factors that its model does not read are 1.
    Vec3 normal{0, 0, 1};
    bool antialiased = false; ///< The surface had a `pixelSize`, which the depths give back.
    float normalSpread = 0;
    float baked = 1; ///< The visibility of directional lights where they have no shadow map.
};

namespace detail {
struct GBufferGlsl : PaintGlsl {
    using uint = std::uint32_t;
    using uvec2 = glm::vec<2, uint, glm::packed_highp>;
    using uvec4 = GBufferWords;
    using ChiaroGBufferTexel = GBufferTexel;

#include "chiaro/g_buffer.glsl"
};
} // namespace detail

/// `material` is an index into the material table, and `model` that material's.
[[nodiscard]] inline GBufferWords packGBuffer(int material, Model model, const Paint& paint,
                                              const Surface& surface, float baked = 1) {
    return detail::GBufferGlsl{}.chiaro_packGBuffer(material, static_cast<int>(model), paint,
                                                    surface, baked);
}

[[nodiscard]] inline GBufferTexel unpackGBuffer(const GBufferWords& words) {
    return detail::GBufferGlsl{}.chiaro_unpackGBuffer(words);
}

/// One pixel of the `GL_RGBA16` texture for a surface's geometric normal and facet.
[[nodiscard]] inline Vec4 packGeometry(const Surface& surface) {
    return detail::GBufferGlsl{}.chiaro_packGeometry(surface);
}

/// The surface with the fields that `packGeometry` took.
[[nodiscard]] inline Surface unpackGeometry(const Surface& surface, Vec4 texel) {
    return detail::GBufferGlsl{}.chiaro_unpackGeometry(surface, texel);
}

} // namespace chiaro

#pragma pop_macro("max")
#pragma pop_macro("CHIARO_DETAIL_OCTAHEDRAL_GLSL")
