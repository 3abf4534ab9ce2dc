#pragma once

// The snippets for indirect light as C++, reading copies of what the GPU reads.

#include <chiaro/detail/glsl.hpp>

#include <vector>

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace chiaro::detail {

/// A copy of a 2D or 3D texture, which filters as `GL_LINEAR` and `GL_CLAMP_TO_EDGE` do. An empty
/// one is black.
struct Picture {
    IVec3 size{0};
    std::vector<Vec4> texels;

    [[nodiscard]] Vec4 at(IVec3 texel) const {
        texel = clamp(texel, IVec3(0), size - 1);
        return texels[(static_cast<std::size_t>(texel.z) * size.y + texel.y) * size.x + texel.x];
    }

    [[nodiscard]] Vec4 sample(Vec2 place, int layer = 0) const {
        if (texels.empty()) {
            return Vec4(0);
        }
        const Vec2 point = clamp(place, 0.0f, 1.0f) * Vec2(size) - 0.5f;
        const Vec2 share = point - floor(point);
        const auto row = [&](int up) {
            const IVec3 left(IVec2(floor(point)) + IVec2(0, up), layer);
            return mix(at(left), at(left + IVec3(1, 0, 0)), share.x);
        };
        return mix(row(0), row(1), share.y);
    }

    [[nodiscard]] Vec4 sample(Vec3 place) const {
        const float depth = clamp(place.z, 0.0f, 1.0f) * static_cast<float>(size.z) - 0.5f;
        const auto layer = static_cast<int>(floor(depth));
        return mix(sample(Vec2(place), layer), sample(Vec2(place), layer + 1),
                   depth - floor(depth));
    }
};

struct IndirectGlsl : Glsl {
#include "chiaro/detail/indirect/surroundings.glsl"

    [[nodiscard]] vec4 chiaro_skyTexel(vec2 place) const {
        return skyAtlas.sample(place);
    }
    [[nodiscard]] vec4 chiaro_fieldTexel(vec3 place) const {
        return lightField.sample(place);
    }
    [[nodiscard]] vec4 chiaro_fieldTexel(ivec3 texel) const {
        return lightField.at(texel);
    }
    [[nodiscard]] bool chiaro_hasSky() const {
        return !skyAtlas.texels.empty();
    }

    const ChiaroSkyData& chiaro_sky;
    const Picture& skyAtlas;
    const ChiaroBounceData& chiaro_bounce;
    const Picture& lightField;
};

using SkyData = IndirectGlsl::ChiaroSkyData;
using BounceData = IndirectGlsl::ChiaroBounceData;
static_assert(sizeof(SkyData) == 272 && sizeof(BounceData) == 128, "must match std140");

} // namespace chiaro::detail

#pragma pop_macro("max")
#pragma pop_macro("min")
