#include "viewer/files/obj_colors.hpp"

#include <algorithm>
#include <cmath>

namespace viewer {
namespace {

/// The number that stands for white. Files on the usual scale do overshoot 1 a little.
double whiteFor(double brightest) {
    if (brightest <= 2) {
        return 1;
    }
    return brightest <= 256 ? 255 : 65535;
}

/// A colour such as 0.8 0.5 0 is on the usual scale, whatever the rest of its library is on.
void normalize(std::span<double> color, double white) {
    const bool isWhole = std::ranges::all_of(color, [](double x) { return x == std::round(x); });
    if (isWhole || std::ranges::max(color) > 1) {
        std::ranges::transform(color, color.begin(), [white](double x) { return x / white; });
    }
}

} // namespace

void normalizeColors(std::span<double> colors, const std::vector<bool>& hasColor) {
    const double white = colors.empty() ? 1 : whiteFor(std::ranges::max(colors));
    for (std::size_t i = 0; i < colors.size(); ++i) {
        colors[i] /= hasColor.at(i / 3) ? white : 1;
    }
}

void normalizeColors(std::span<tinyobj::material_t> materials) {
    double diffuse = 0;
    double specular = 0;
    double emission = 0;
    for (const tinyobj::material_t& material : materials) {
        diffuse = std::max(diffuse, std::ranges::max(material.diffuse));
        specular = std::max(specular, std::ranges::max(material.specular));
        emission = std::max(emission, std::ranges::max(material.emission));
    }
    // Highlights and lamps may well be brighter than 1, so they only follow the diffuse colours.
    const double white = whiteFor(diffuse);
    for (tinyobj::material_t& material : materials) {
        normalize(material.diffuse, white);
        normalize(material.specular, whiteFor(specular) > 1 ? white : 1);
        normalize(material.emission, whiteFor(emission) > 1 ? white : 1);
    }
}

} // namespace viewer
