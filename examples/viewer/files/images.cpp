#include "viewer/files/images.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <bit>
#include <memory>

namespace viewer {
namespace {

constexpr int longestSide = 16384;

const stbi_uc* dataOf(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

template <class Result, class Texel, int channels>
Result decode(std::string_view bytes, auto load) {
    glm::ivec2 size = imageSize(bytes).value_or(glm::ivec2(0));
    if (size.x > longestSide || size.y > longestSide) {
        throw std::runtime_error("the image is over the limit of 16,384 pixels on a side");
    }
    const std::unique_ptr<void, void (*)(void*)> texels(
        load(dataOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, channels),
        stbi_image_free);
    if (!texels) {
        throw std::runtime_error("the image is damaged or cut short");
    }
    const auto* first = static_cast<const Texel*>(texels.get());
    return {size, std::vector<Texel>(first, first + std::ptrdiff_t{size.x} * size.y)};
}

/// `stbi_loadf_from_memory` makes up the end of a file that is cut short; this fails.
float* loadWholeHdr(const stbi_uc* data, int size, int* width, int* height, int* /*found*/,
                    int channels) {
    struct Stream {
        std::span<const stbi_uc> left;
        bool overrun = false;
    } stream{{data, static_cast<std::size_t>(size)}};
    const auto read = [](void* user, char* into, int wanted) {
        auto& [left, overrun] = *static_cast<Stream*>(user);
        if (left.empty()) {
            overrun = true;
            std::fill_n(into, wanted, '\xff'); // with zeros, the decoder would never end
            return wanted;
        }
        const std::size_t count = std::min(static_cast<std::size_t>(wanted), left.size());
        std::copy_n(left.begin(), count, into);
        left = left.subspan(count);
        return static_cast<int>(count);
    };
    const stbi_io_callbacks callbacks{
        read, [](void*, int) {},
        [](void* user) { return int{static_cast<Stream*>(user)->overrun}; }};
    float* pixels =
        stbi_loadf_from_callbacks(&callbacks, &stream, width, height, nullptr, channels);
    if (stream.overrun) {
        stbi_image_free(pixels);
        return nullptr;
    }
    return pixels;
}

} // namespace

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

Panorama readPanorama(const fs::path& path) {
    try {
        const std::string bytes = readFile(path);
        if (stbi_is_hdr_from_memory(dataOf(bytes), static_cast<int>(bytes.size())) == 0) {
            throw std::runtime_error("a sky must be a Radiance .hdr file");
        }
        return decode<Panorama, glm::vec3, 3>(bytes, loadWholeHdr);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path.string() + ": " + error.what());
    }
}

std::string encodePng(glm::ivec2 size, std::span<const glm::vec4> pixels) {
    const auto width = static_cast<std::size_t>(size.x);
    std::vector<glm::u8vec3> rows;
    rows.reserve(pixels.size());
    for (std::size_t end = pixels.size(); end > 0; end -= width) {
        for (const glm::vec4 pixel : pixels.subspan(end - width, width)) {
            rows.emplace_back(glm::clamp(pixel, 0.f, 1.f) * 255.f + 0.5f);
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
    if (stbi_write_png_to_func(append, &bytes, size.x, size.y, 3, rows.data(), 0) == 0) {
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
