#include "viewer/files/radiance_header.hpp"

#include <array>
#include <sstream>
#include <stdexcept>

namespace viewer {
namespace {

/// Of red, green, blue and white.
using Chromaticities = std::array<glm::dvec2, 4>;

std::string takeLine(std::string_view& bytes) {
    const std::size_t end = bytes.find('\n');
    if (end == std::string_view::npos) {
        throw std::runtime_error("the header is damaged or cut short");
    }
    std::string line(bytes.substr(0, end));
    bytes.remove_prefix(end + 1);
    return line.erase(line.find_last_not_of(" \t\r") + 1);
}

/// To the responses of the eye's cones (Bradford's), as shares of those to white. Going through
/// them keeps white white.
glm::dmat3 toCones(const Chromaticities& colors) {
    const glm::dmat3 bradford(0.8951, -0.7502, 0.0389, 0.2664, 1.7135, -0.0685, -0.1614, 0.0367,
                              1.0296);
    const auto cones = [&](glm::dvec2 xy) { return bradford * glm::dvec3(xy, 1 - xy.x - xy.y); };
    const glm::dvec3 white = cones(colors[3]);
    const glm::dmat3 primaries(cones(colors[0]) / white, cones(colors[1]) / white,
                               cones(colors[2]) / white);
    const glm::dvec3 amounts = glm::inverse(primaries) * glm::dvec3(1);
    return {primaries[0] * amounts.r, primaries[1] * amounts.g, primaries[2] * amounts.b};
}

template <std::size_t count>
std::array<double, count> numbersOf(const std::string& line) {
    std::istringstream words(line.substr(line.find('=') + 1));
    std::array<double, count> numbers{};
    for (double& number : numbers) {
        if (!(words >> number)) {
            throw std::runtime_error("\"" + line + "\" lacks a number like 1.5");
        }
    }
    return numbers;
}

/// Some programs write 0 for a factor or for primaries that they do not know.
template <std::size_t count>
bool isUnset(const std::array<double, count>& numbers) {
    return numbers == std::array<double, count>{};
}

glm::dmat3 toSrgb(const std::array<double, 8>& xy) {
    const Chromaticities srgb{{{0.64, 0.33}, {0.3, 0.6}, {0.15, 0.06}, {0.3127, 0.329}}};
    const Chromaticities own{{{xy[0], xy[1]}, {xy[2], xy[3]}, {xy[4], xy[5]}, {xy[6], xy[7]}}};
    return isUnset(xy) || own == srgb ? glm::dmat3(1) : glm::inverse(toCones(srgb)) * toCones(own);
}

void refuseIfUnreadable(const std::string& line) {
    const auto has = [&line](const char* text) { return line.find(text) != std::string::npos; };
    if (line.starts_with("FORMAT=") && !has("32-bit_rle_rgbe")) {
        // Programs disagree on the white and the unit of XYZE, by a factor of 179.
        throw std::runtime_error(line + " is not read; convert it from XYZE or the like to RGBE");
    }
    if (line.starts_with("VIEW=") && (has("-vta") || has("-vth") || has("-vts"))) {
        throw std::runtime_error("its VIEW is a fisheye; a sky must be equirectangular");
    }
    if (line.starts_with("GAMMA=") && !isUnset(numbersOf<1>(line)) && numbersOf<1>(line)[0] != 1) {
        throw std::runtime_error(line + " is not read; save the sky as linear light");
    }
}

/// Exposures and corrections were applied to the pixels, and all of them count. Indented lines are
/// those of the files that this one was made from.
glm::mat3 takeVariables(std::string_view& bytes) {
    glm::dvec3 applied(1);
    glm::dmat3 primaries(1);
    for (std::string line; !(line = takeLine(bytes)).empty();) {
        refuseIfUnreadable(line);
        if (line.starts_with("EXPOSURE=")) {
            const auto exposure = numbersOf<1>(line);
            applied *= isUnset(exposure) ? 1 : exposure[0];
        } else if (line.starts_with("COLORCORR=")) {
            const auto [red, green, blue] = numbersOf<3>(line);
            applied *= glm::dvec3(red, green, blue);
        } else if (line.starts_with("PRIMARIES=")) {
            primaries = toSrgb(numbersOf<8>(line));
        }
    }
    if (!glm::all(glm::greaterThan(applied, glm::dvec3(0)))) {
        throw std::runtime_error("its EXPOSURE and COLORCORR must be above 0");
    }
    if (!std::isnormal(glm::determinant(primaries))) {
        throw std::runtime_error("its PRIMARIES span no colours");
    }
    return glm::dmat3(primaries[0] / applied.r, primaries[1] / applied.g, primaries[2] / applied.b);
}

} // namespace

RadianceHeader takeRadianceHeader(std::string_view& bytes) {
    if (!bytes.starts_with("#?")) {
        throw std::runtime_error("a sky must be a Radiance .hdr file");
    }
    RadianceHeader header{.toLight = takeVariables(bytes)};

    // The axis across the scanlines comes first, and Y points up.
    std::istringstream words(takeLine(bytes));
    for (int i = 0; i < 2; ++i) {
        char sign = 0;
        char name = 0;
        int length = 0;
        words >> sign >> name >> length;
        header.scanAxis = name == 'X' ? 0 : 1;
        const bool isSound = (sign == '+' || sign == '-') && (name == 'X' || name == 'Y');
        header.size[header.scanAxis] = isSound ? length : 0;
        header.reversed[header.scanAxis] = (sign == '+') == (name == 'Y');
    }
    if (header.size.x <= 0 || header.size.y <= 0) {
        throw std::runtime_error("its resolution line is not like \"-Y 512 +X 1024\"");
    }
    return header;
}

} // namespace viewer
