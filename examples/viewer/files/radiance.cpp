#include "viewer/files/radiance.hpp"

#include "viewer/files/images.hpp"
#include "viewer/files/radiance_header.hpp"

#include <algorithm>
#include <span>

// stb_image reads one header of many, misreads files that mix the ways of packing a scanline, and
// makes up the end of one that is cut short.

namespace viewer {
namespace {

/// Three mantissas and their exponent.
using Rgbe = glm::u8vec4;

void require(bool isSound) {
    if (!isSound) {
        throw std::runtime_error("the image is damaged or cut short");
    }
}

std::uint8_t takeByte(std::string_view& bytes) {
    require(!bytes.empty());
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

Rgbe takePixel(std::string_view& bytes) {
    return Rgbe{takeByte(bytes), takeByte(bytes), takeByte(bytes), takeByte(bytes)};
}

/// A channel at a time: a count over 128 repeats one byte, and any other comes before that many.
void takeChannels(std::string_view& bytes, std::span<Rgbe> line) {
    for (int channel = 0; channel < 4; ++channel) {
        for (std::span<Rgbe> left = line; !left.empty();) {
            const std::size_t code = takeByte(bytes);
            const bool repeats = code > 128;
            const std::size_t count = repeats ? code - 128 : code;
            require(count > 0 && count <= left.size());
            for (std::size_t i = 0; i < count; ++i) {
                left[i][channel] = repeats && i > 0 ? left[0][channel] : takeByte(bytes);
            }
            left = left.subspan(count);
        }
    }
}

/// A pixel at a time. Mantissas of 1 repeat the last pixel, and several such give a longer count,
/// lowest byte first.
void takePixels(std::string_view& bytes, std::span<Rgbe> line) {
    unsigned shift = 0;
    for (std::size_t done = 0; done < line.size();) {
        const Rgbe pixel = takePixel(bytes);
        if (glm::u8vec3(pixel) == glm::u8vec3(1)) {
            const std::size_t count = std::size_t{pixel.a} << shift;
            require(done > 0 && shift < 16 && count <= line.size() - done);
            std::ranges::fill(line.subspan(done, count), line[done - 1]);
            done += count;
            shift += 8;
        } else {
            line[done++] = pixel;
            shift = 0;
        }
    }
}

void takeScanline(std::string_view& bytes, std::span<Rgbe> line) {
    std::string_view afterMark = bytes;
    const Rgbe mark = takePixel(afterMark);
    if (line.size() >= 8 && mark.r == 2 && mark.g == 2 && mark.b < 128) {
        require(mark.b * 256U + mark.a == line.size());
        bytes = afterMark;
        takeChannels(bytes, line);
    } else {
        takePixels(bytes, line);
    }
}

Panorama decode(std::string_view bytes) {
    const RadianceHeader header = takeRadianceHeader(bytes);
    requireSizeInLimit(header.size);
    const glm::uvec2 size(header.size);
    const int along = header.scanAxis;
    const int across = 1 - along;

    Panorama panorama{header.size, std::vector<glm::vec3>(std::size_t{size.x} * size.y)};
    std::vector<Rgbe> line(size[along]);
    for (glm::uvec2 step(0); step[across] < size[across]; ++step[across]) {
        takeScanline(bytes, line);
        for (step[along] = 0; step[along] < size[along]; ++step[along]) {
            const Rgbe pixel = line[step[along]];
            const float unit = pixel.a == 0 ? 0 : std::ldexp(1.f, pixel.a - 128 - 8);
            const glm::uvec2 place = glm::mix(step, size - 1U - step, header.reversed);
            panorama.pixels[std::size_t{place.y} * size.x + place.x] =
                glm::max(header.toLight * (glm::vec3(pixel) * unit), 0.f);
        }
    }
    return panorama;
}

} // namespace

Panorama readPanorama(const fs::path& path) {
    try {
        return decode(readFile(path));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path.string() + ": " + error.what());
    }
}

} // namespace viewer
