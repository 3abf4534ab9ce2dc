#include "support/skies.hpp"

#include <memory>
#include <numbers>
#include <stdexcept>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_HDR
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

namespace chiaro::test {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

std::vector<Vec4> raysOf(int width, int height) {
    std::vector<Vec4> rays;
    const Vec2 step = Vec2(2 * pi, pi) / Vec2(width, height);
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const Vec2 angles = (Vec2(column, row) + 0.5f) * step - Vec2(pi, 0);
            const float radius = std::sin(angles.y);
            rays.emplace_back(radius * std::sin(angles.x), std::cos(angles.y),
                              -radius * std::cos(angles.x), radius * step.x * step.y);
        }
    }
    return rays;
}

} // namespace

Panorama::Panorama(const std::string& path) {
    const std::unique_ptr<float, decltype(&stbi_image_free)> loaded(
        stbi_loadf(path.c_str(), &width, &height, nullptr, 3), stbi_image_free);
    if (!loaded) {
        throw std::runtime_error("cannot read " + path);
    }
    pixels.assign(loaded.get(), loaded.get() + 3 * width * height);
    rays = raysOf(width, height);
}

Panorama::Panorama(int columns, const std::function<Vec3(Vec3)>& radiance)
    : width(columns), height(columns / 2), rays(raysOf(width, height)) {
    for (const Vec4 ray : rays) {
        const Vec3 color = radiance(Vec3(ray));
        pixels.insert(pixels.end(), {color.r, color.g, color.b});
    }
}

Vec3 Panorama::mean() const {
    return integrate([](Vec3) { return 1 / (4 * pi); });
}

Vec3 Panorama::diffuse(Vec3 normal) const {
    return integrate([normal](Vec3 ray) { return std::max(glm::dot(normal, ray), 0.0f) / pi; });
}

std::vector<Vec3> spiral(int count) {
    std::vector<Vec3> directions;
    for (int i = 0; i < count; ++i) {
        const double z = 1 - (2 * i + 1.0) / count;
        const double angle = 2 * std::numbers::pi * std::numbers::phi * i;
        const double radius = std::sqrt(1 - z * z);
        directions.emplace_back(radius * std::cos(angle), radius * std::sin(angle), z);
    }
    return directions;
}

} // namespace chiaro::test
