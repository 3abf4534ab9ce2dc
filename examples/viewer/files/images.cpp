#include "viewer/files/images.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <bit>
#include <memory>

namespace viewer {
namespace {

const stbi_uc* dataOf(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

template <class Result, class Texel, int channels>
Result decode(std::string_view bytes, auto load) {
    glm::ivec2 size = imageSize(bytes).value_or(glm::ivec2(0));
    requireSizeInLimit(size);
    const std::unique_ptr<void, void (*)(void*)> texels(
        load(dataOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, channels),
        stbi_image_free);
    if (!texels) {
        throw std::runtime_error("the image is damaged or cut short");
    }
    const auto* first = static_cast<const Texel*>(texels.get());
    return {size, std::vector<Texel>(first, first + std::ptrdiff_t{size.x} * size.y)};
}

} // namespace

void requireSizeInLimit(glm::ivec2 size) {
    constexpr int longestSide = 16384;
    if (size.x > longestSide || size.y > longestSide) {
        throw std::runtime_error("the image is over the limit of 16,384 pixels on a side");
    }
}

std::optional<glm::ivec2> imageSize(std::string_view bytes) {
    glm::ivec2 size;
    const int known = stbi_info_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &size.x,
                                            &size.y, nullptr);
    return known != 0 ? std::optional(size) : std::nullopt;
}

Image decodeImage(std::string_view bytes) {
    return decode<Image, glm::u8vec4, 4>(bytes, stbi_load_from_memory);
}

GreyImage decodeGreyImage(std::string_view bytes) {
    return decode<GreyImage, std::uint16_t, 1>(bytes, stbi_load_16_from_memory);
}

std::string encodePng(glm::ivec2 size, std::span<const glm::vec4> pixels) {
    const auto width = static_cast<std::size_t>(size.x);
    const bool isOpaque = std::ranges::all_of(pixels, [](glm::vec4 pixel) { return pixel.a >= 1; });
    const int channels = isOpaque ? 3 : 4;
    std::vector<std::uint8_t> rows;
    rows.reserve(pixels.size() * static_cast<std::size_t>(channels));
    for (std::size_t end = pixels.size(); end > 0; end -= width) {
        for (const glm::vec4 pixel : pixels.subspan(end - width, width)) {
            const glm::u8vec4 texel(glm::clamp(pixel, 0.f, 1.f) * 255.f + 0.5f);
            rows.insert(rows.end(), &texel.r, &texel.r + channels);
        }
    }
    std::string bytes;
    const auto append = [](void* to, void* data, int count) {
        static_cast<std::string*>(to)->append(static_cast<char*>(data),
                                              static_cast<std::size_t>(count));
    };
    // One filter and a short search take 40% less time, and the file is no larger.
    stbi_write_force_png_filter = 1;
    stbi_write_png_compression_level = 5;
    if (stbi_write_png_to_func(append, &bytes, size.x, size.y, channels, rows.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

std::string encodePfm(glm::ivec2 size, std::span<const glm::vec4> pixels) {
    std::string bytes = "PF\n" + std::to_string(size.x) + " " + std::to_string(size.y) +
                        (std::endian::native == std::endian::little ? "\n-1.0\n" : "\n1.0\n");
    bytes.reserve(bytes.size() + pixels.size() * 3 * sizeof(float));
    for (const glm::vec4& pixel : pixels) {
        bytes.append(reinterpret_cast<const char*>(&pixel), 3 * sizeof(float));
    }
    return bytes;
}

} // namespace viewer
