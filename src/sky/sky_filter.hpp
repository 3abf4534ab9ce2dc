#pragma once

#include "device/render_target.hpp"
#include "device/screen_pass.hpp"

#include <chiaro/sky.hpp>

namespace chiaro::gl::internal {

/// The blurred maps of one picture, as indirect/sky_maps.glsl describes them.
struct SkyAtlas {
    RenderTarget target;
    std::array<Vec4, CHIARO_SKY_MAPS> maps;
    float scale; ///< The radiance of a texel of 1.
};

/// Makes atlases of valid pictures, given the peak of their pixels.
class SkyFilter {
public:
    explicit SkyFilter(const Gl& gl);

    [[nodiscard]] SkyAtlas filter(const SkyImage& image, float peak) const;
    [[nodiscard]] SkyAtlas filter(const SkyCube& cube, float peak) const;

private:
    /// A map's texels in the atlas.
    struct Square {
        IVec2 corner;
        int size;
    };

    /// Reads the picture that is bound.
    [[nodiscard]] SkyAtlas filterBound(bool isCube, float pixelCount, float peak) const;

    /// The quadtree of a target's sharpest map, with room for its upper levels.
    [[nodiscard]] RenderTarget treeOf(const RenderTarget& maps, int size) const;
    void blur(const RenderTarget& tree, const RenderTarget& maps,
              std::span<const Square> squares) const;

    const Gl& gl_;
    ScreenPass resample_;
    ScreenPass leaves_;
    ScreenPass blur_;
};

} // namespace chiaro::gl::internal
