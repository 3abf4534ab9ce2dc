#include "viewer/compare/difference.hpp"

#include <chiaro/heat.hpp>

namespace viewer {
namespace {

/// On the heat scale, the count that a difference as large as the tolerance is shown as: red.
constexpr float heatOfTolerance = 32;

} // namespace

std::optional<Comparison> renderDifference(Renderer& renderer, const Scene& scene,
                                           const Settings& settings, glm::ivec2 size) {
    const std::vector<Sample> samples = readSamples(renderer, scene, settings, size);
    std::optional<Comparison> comparison;
    if (!samples.empty()) {
        comparison = compare(scene, renderer.snapshot(), samples);
    }
    const auto width = static_cast<std::size_t>(size.x);
    std::vector<glm::vec4> pixels(width * static_cast<std::size_t>(size.y), {0, 0, 0, 1});
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const glm::uvec2 place(samples[i].pixel.x, size.y - 1 - samples[i].pixel.y);
        pixels[place.y * width + place.x] = {chiaro::heat(heatOfTolerance * comparison->shares[i]),
                                             1};
    }
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, renderer.frame().color());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, pixels.data());
    return comparison;
}

} // namespace viewer
