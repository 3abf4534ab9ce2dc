#pragma once

#include <chiaro/detail/culling/grid.hpp>

#include <span>

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace chiaro {

/// What stands between a point and one light. Not a buffer type.
struct Shadow {
    float visibility = 1;    ///< 1 in the open, 0 in a cast shadow.
    float thickness = 0;     ///< How far the light has come since the first caster in its way.
    float transmittance = 0; ///< exp(-thickness / transmissionDepth); 0 for a light with no map.
    float texelSize = 0;     ///< Of the map at the point, in world units; 0 with no map.
    float map = -1;          ///< The cascade or cube face; -1 for none, fractional in a blend.
};

namespace detail {

struct ShadowLayout : GridGlsl {
    using ChiaroShadow = Shadow;

#include "chiaro/detail/bindings/shadows.glsl"
#include "chiaro/detail/shadows/bias.glsl"
#include "chiaro/detail/shadows/receiver.glsl"
};

using ShadowData = ShadowLayout::ChiaroShadowData;
static_assert(sizeof(ShadowData) == 2704, "must match std140");

/// The lookup, with plain memory in place of the block and the textures.
struct ShadowGlsl : ShadowLayout {
    const ShadowData& chiaro_shadowData;
    std::span<const Vec4> rows{};
    std::span<const float> depths{};
    std::size_t atlasSize = 0;
    float depthError = 0; ///< Added to every depth that is read.

    [[nodiscard]] vec4 chiaro_shadowRow(int row) const {
        return rows[static_cast<std::size_t>(row)];
    }

    [[nodiscard]] float chiaro_casterDepth(vec2 at) const {
        const glm::vec<2, std::size_t> texel(clamp(at, 0.0f, static_cast<float>(atlasSize - 1)));
        const float depth = depths[texel.y * atlasSize + texel.x];
        return depth < 1 ? depth + depthError : depth;
    }

    [[nodiscard]] float chiaro_compareDepth(vec2 at, float depth) const {
        const vec2 low = floor(at - 0.5f);
        const vec2 along = at - 0.5f - low;
        const auto lit = [&](float x, float y) {
            return depth <= chiaro_casterDepth(low + vec2(x, y)) ? 1.0f : 0.0f;
        };
        return mix(mix(lit(0, 0), lit(1, 0), along.x), mix(lit(0, 1), lit(1, 1), along.x), along.y);
    }

#include "chiaro/detail/shadows/lookup.glsl"
};

} // namespace detail
} // namespace chiaro

#pragma pop_macro("max")
#pragma pop_macro("min")
