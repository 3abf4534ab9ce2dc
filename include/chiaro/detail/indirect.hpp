#pragma once

// The snippets for indirect light as C++, reading copies of what the GPU reads.

#include <chiaro/detail/glsl.hpp>

#include <vector>

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace chiaro::detail {

/// A copy of a 2D texture.
struct Picture {
    IVec2 size{0};
    std::vector<Vec4> texels;

    /// Filters as `GL_LINEAR` and `GL_CLAMP_TO_EDGE` do. An empty picture is black.
    [[nodiscard]] Vec4 sample(Vec2 place) const {
        if (texels.empty()) {
            return Vec4(0);
        }
        const Vec2 point = place * Vec2(size) - 0.5f;
        const Vec2 share = point - floor(point);
        const auto at = [&](int right, int up) {
            const IVec2 texel = clamp(IVec2(floor(point)) + IVec2(right, up), IVec2(0), size - 1);
            return texels[static_cast<std::size_t>(texel.y) * size.x + texel.x];
        };
        return mix(mix(at(0, 0), at(1, 0), share.x), mix(at(0, 1), at(1, 1), share.x), share.y);
    }
};

struct IndirectGlsl : Glsl {
#include "chiaro/indirect.glsl"

    [[nodiscard]] vec4 chiaro_skyTexel(vec2 place) const {
        return skyAtlas.sample(place);
    }
    [[nodiscard]] vec4 chiaro_probeTexel(vec2 place) const {
        return probeAtlas.sample(place);
    }
    [[nodiscard]] bool chiaro_hasSky() const {
        return !skyAtlas.texels.empty();
    }

    const ChiaroSkyData& chiaro_sky;
    const Picture& skyAtlas;
    const ChiaroBounceData& chiaro_bounce;
    const Picture& probeAtlas;
};

using SkyData = IndirectGlsl::ChiaroSkyData;
using BounceData = IndirectGlsl::ChiaroBounceData;
static_assert(sizeof(SkyData) == 272 && sizeof(BounceData) == 160, "must match std140");

} // namespace chiaro::detail

#pragma pop_macro("max")
#pragma pop_macro("min")
