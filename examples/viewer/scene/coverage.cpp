#include "viewer/scene/coverage.hpp"

#include <chiaro/srgb.hpp>

#include <algorithm>
#include <array>

namespace viewer {
namespace {

/// Premultiplied, in linear light.
struct Level {
    glm::uvec2 size;
    std::vector<glm::vec4> texels{};
};

/// Each texel is the mean of the area that it covers, so odd sides too keep the whole's mean.
Level halved(glm::uvec2 size, const auto& texelAt) {
    Level half{glm::max(size / 2U, 1U)};
    const glm::vec2 step = glm::vec2(size) / glm::vec2(half.size);
    for (glm::uvec2 to(0); to.y < half.size.y; ++to.y) {
        for (to.x = 0; to.x < half.size.x; ++to.x) {
            const glm::vec2 low = glm::vec2(to) * step;
            const glm::vec2 high = low + step;
            const glm::uvec2 first(low);
            const glm::uvec2 end = glm::min(glm::uvec2(glm::ceil(high)), size);
            glm::vec4 sum(0);
            for (glm::uvec2 from = first; from.y < end.y; ++from.y) {
                for (from.x = first.x; from.x < end.x; ++from.x) {
                    const glm::vec2 corner(from);
                    const glm::vec2 overlap = glm::min(high, corner + 1.f) - glm::max(low, corner);
                    sum += overlap.x * overlap.y * texelAt(std::size_t{from.y} * size.x + from.x);
                }
            }
            half.texels.push_back(sum / (step.x * step.y));
        }
    }
    return half;
}

Image encoded(const Level& level) {
    std::vector<glm::u8vec4> texels;
    texels.reserve(level.texels.size());
    for (const glm::vec4 texel : level.texels) {
        const glm::vec4 stored(chiaro::linearToSrgb(glm::vec3(texel)), texel.a);
        texels.emplace_back(glm::min(stored, 1.f) * 255.f + 0.5f);
    }
    return {level.size, std::move(texels)};
}

} // namespace

std::vector<Image> coverageMipmaps(const Image& image, float cutoff) {
    std::array<float, 256> linear{};
    for (std::size_t i = 0; i < linear.size(); ++i) {
        linear[i] = chiaro::srgbToLinear(glm::vec3(static_cast<float>(i) / 255)).r;
    }
    const auto cut = [&](std::size_t index) {
        const glm::u8vec4 texel = image.texels[index];
        return static_cast<float>(texel.a) / 255 < cutoff
                   ? glm::vec4(0)
                   : glm::vec4(linear[texel.r], linear[texel.g], linear[texel.b], 1);
    };
    std::vector<Image> mipmaps;
    for (Level level{image.size}; level.size != glm::uvec2(1);) {
        level = mipmaps.empty()
                    ? halved(level.size, cut)
                    : halved(level.size, [&](std::size_t index) { return level.texels[index]; });
        mipmaps.push_back(encoded(level));
    }
    return mipmaps;
}

} // namespace viewer
