#pragma once

#include <chiaro/validate.hpp>

#include <algorithm>
#include <span>
#include <variant>

namespace chiaro {

/// Radiance that changes evenly with a direction's y.
struct SkyGradient {
    Vec3 sky{0.4f, 0.55f, 0.8f};      ///< Straight up.
    Vec3 ground{0.12f, 0.1f, 0.08f};  ///< Straight down.
    std::optional<Vec3> horizon = {}; ///< Halfway between the two unless given.

    bool operator==(const SkyGradient&) const = default;
};

/// An equirectangular picture of linear radiance, top row first, as `stbi_loadf` returns it. Its
/// top is +y, its middle -z, and +x is right of that. Negative values count as 0.
struct SkyImage {
    std::span<const float> pixels{};
    int width = 0;
    int height = 0;
    int channels = 3; ///< 3 or 4; the fourth is not used.
};

/// The faces +x, -x, +y, -y, +z and -z of a cube map, each as `glTexImage2D` would take it.
struct SkyCube {
    std::array<std::span<const float>, 6> faces{};
    int size = 0;
    int channels = 3; ///< 3 or 4; the fourth is not used.
};

/// What a sky is made from. A colour alone is the same radiance from every side.
struct SkySource : std::variant<Vec3, SkyGradient, SkyImage, SkyCube> {
    using variant::variant;
};

namespace detail {

/// The largest magnitude, or NaN if there is one. Floats without a sign order as their bits do.
[[nodiscard]] inline float peakOf(std::span<const float> values) {
    std::int32_t peak = 0;
    for (const float value : values) {
        peak = (std::max)(peak, std::bit_cast<std::int32_t>(value) & 0x7fffffff);
    }
    return std::bit_cast<float>(peak);
}

/// Returns the peak.
inline float checkPixels(Checker& check, const char* field, std::span<const float> pixels,
                         IVec2 size, int channels) {
    check.within("channels", static_cast<float>(channels), 3, 4);
    const double wanted = static_cast<double>(size.x) * size.y * channels;
    check.require(static_cast<double>(pixels.size()) == wanted,
                  std::string(field).append(".size()").c_str(), static_cast<float>(pixels.size()),
                  "give one float for each channel of each pixel");
    const float peak = check.fault() ? 0 : peakOf(pixels);
    check.within(field, peak, 0, limits::brightness, " everywhere");
    return peak;
}

/// A source's first fault, and the peak of its pixels if it has any.
struct SkyCheck {
    std::optional<Error> fault;
    float peak = 0;
};

inline constexpr float largestSkyImage = 32768;

[[nodiscard]] inline SkyCheck checkSky(Vec3 color) {
    Checker check("Sky");
    check.within("color", color, 0, limits::brightness);
    return {check.fault()};
}

[[nodiscard]] inline SkyCheck checkSky(const SkyGradient& gradient) {
    Checker check("SkyGradient");
    check.within("sky", gradient.sky, 0, limits::brightness);
    check.within("ground", gradient.ground, 0, limits::brightness);
    check.within("horizon", gradient.horizon.value_or(Vec3(0)), 0, limits::brightness);
    return {check.fault()};
}

[[nodiscard]] inline SkyCheck checkSky(const SkyImage& image) {
    Checker check("SkyImage");
    check.within("width", static_cast<float>(image.width), 1, largestSkyImage);
    check.within("height", static_cast<float>(image.height), 1, largestSkyImage);
    const float peak =
        checkPixels(check, "pixels", image.pixels, {image.width, image.height}, image.channels);
    return {check.fault(), peak};
}

[[nodiscard]] inline SkyCheck checkSky(const SkyCube& cube) {
    Checker check("SkyCube");
    check.within("size", static_cast<float>(cube.size), 1, largestSkyImage);
    float peak = 0;
    for (std::size_t i = 0; i < cube.faces.size(); ++i) {
        const std::string field = std::string("faces[").append(std::to_string(i)).append("]");
        peak = (std::max)(peak, checkPixels(check, field.c_str(), cube.faces[i], IVec2(cube.size),
                                            cube.channels));
    }
    return {check.fault(), peak};
}

} // namespace detail

[[nodiscard]] inline std::optional<Error> validate(const SkySource& source) {
    return std::visit([](const auto& kind) { return detail::checkSky(kind).fault; }, source);
}

} // namespace chiaro
