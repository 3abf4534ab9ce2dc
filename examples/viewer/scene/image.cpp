#include "viewer/scene/image.hpp"

namespace viewer {
namespace {

glm::vec4 meanOf(const std::vector<glm::u8vec4>& texels) {
    glm::u64vec4 sum(0);
    for (const glm::u8vec4 texel : texels) {
        sum += glm::u64vec4(texel);
    }
    return glm::dvec4(sum) / (255.0 * static_cast<double>(texels.size()));
}

} // namespace

Image::Image(glm::ivec2 dimensions, std::vector<glm::u8vec4> rows)
    : size(dimensions), texels(std::move(rows)), mean(meanOf(texels)) {}

glm::u8vec4 Image::at(glm::ivec2 texel) const {
    const glm::uvec2 wrapped((texel % size + size) % size);
    return texels[std::size_t{wrapped.y} * static_cast<std::size_t>(size.x) + wrapped.x];
}

Image normalMapOf(glm::ivec2 size, const std::function<float(glm::ivec2)>& height) {
    std::vector<glm::u8vec4> texels;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            // Green points up the image, and rows run down it.
            const glm::vec3 normal(height({x - 1, y}) - height({x + 1, y}),
                                   height({x, y + 1}) - height({x, y - 1}), 2);
            texels.emplace_back(glm::round(glm::normalize(normal) * 127.5f + 127.5f), 255);
        }
    }
    return {size, std::move(texels)};
}

} // namespace viewer
