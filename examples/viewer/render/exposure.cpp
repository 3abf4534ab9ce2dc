#include "viewer/render/exposure.hpp"

#include <algorithm>

namespace viewer {
namespace {

/// Light that leaves white surfaces between this and 1 was set by eye, and stands as it is.
constexpr float dimmest = 1.f / 64;

/// How bright white is in the best-lit part of the view, or 0 if nothing is lit. Like a
/// photographer's incident meter, it is not misled by dark paint, highlights or things that glow.
float meter(Renderer& renderer, const Scene& scene, const Settings& settings, glm::ivec2 size) {
    std::vector<float> levels;
    for (const glm::vec4 pixel : renderer.render(scene, settings, size).read()) {
        if (const float level = std::max({pixel.r, pixel.g, pixel.b}); std::isnormal(level)) {
            levels.push_back(level);
        }
    }
    if (levels.empty()) {
        return 0;
    }
    const auto high = levels.begin() + std::ssize(levels) * 95 / 100;
    std::ranges::nth_element(levels, high);
    return *high;
}

bool glows(const Material& material) {
    return material.unlit || material.lit.emission != glm::vec3(0);
}

} // namespace

float automaticExposure(Renderer& renderer, const Scene& scene, const Settings& settings,
                        glm::ivec2 size, const Progress& progress) {
    const bool hasViewersLights = !scene.lightsAreFromFile && !scene.lights.empty();
    if (hasViewersLights && !(scene.sky && scene.sky->panorama)) {
        return 0;
    }
    constexpr int longestSide = 256;
    const glm::ivec2 small = glm::max(size / (std::max(size.x, size.y) / longestSide + 1), 1);
    Settings clay{.shadows = settings.shadows,
                  .probes = settings.probes,
                  .antialias = false,
                  .blending = false,
                  .clay = true};
    float level = meter(renderer, scene, clay, small);
    // Bounce light takes long to settle, so it counts only where there is no other.
    if (level == 0 && settings.hasProbes()) {
        clay.bounce = true;
        renderer.settle(scene, clay, size, progress);
        level = meter(renderer, scene, clay, small);
    }
    // Dim lamps beside a sky or a glow are a night scene, which more exposure would burn out.
    const bool mayBrighten =
        !clay.bounce && !scene.sky && std::ranges::none_of(scene.materials, glows);
    return level > 1 || (mayBrighten && level > 0 && level < dimmest) ? -std::log2(level) : 0;
}

} // namespace viewer
