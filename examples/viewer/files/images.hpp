#pragma once

#include "viewer/files/disk.hpp"
#include "viewer/scene/scene.hpp"

namespace viewer {

/// One channel of 16 bits, top row first.
struct GreyImage {
    glm::ivec2 size;
    std::vector<std::uint16_t> values;
};

/// Throws for an image that is over 16,384 pixels on a side.
void requireSizeInLimit(glm::ivec2 size);

/// None for a format that we cannot read.
[[nodiscard]] std::optional<glm::ivec2> imageSize(std::string_view bytes);

/// Both throw if the image is damaged or over that limit.
[[nodiscard]] Image decodeImage(std::string_view bytes);
[[nodiscard]] GreyImage decodeGreyImage(std::string_view bytes);

/// Both take RGBA pixels with the bottom row first, as OpenGL reads them. PNG takes values in 0..1,
/// and keeps alpha unless all of it is 1.
[[nodiscard]] std::string encodePng(glm::ivec2 size, std::span<const glm::vec4> pixels);
[[nodiscard]] std::string encodePfm(glm::ivec2 size, std::span<const glm::vec4> pixels);

} // namespace viewer
