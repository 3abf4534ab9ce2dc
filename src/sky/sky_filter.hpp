#pragma once

#include "canvas.hpp"
#include "screen_pass.hpp"

#include <chiaro/sky.hpp>

namespace chiaro::gl::internal {

/// The blurred maps of one picture, as sky_maps.glsl describes them.
struct SkyAtlas {
    Canvas canvas;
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
    /// Reads the picture that is bound.
    [[nodiscard]] SkyAtlas filterBound(bool isCube, float pixelCount, float peak) const;
    [[nodiscard]] SkyAtlas blur(const Canvas& tree, float scale) const;

    const Gl& gl_;
    ScreenPass resample_;
    ScreenPass blur_;
};

} // namespace chiaro::gl::internal
