#pragma once

#include <chiaro/sky.hpp>

#include <functional>
#include <string>
#include <vector>

namespace chiaro::test {

/// An equirectangular sky, and integrals over it that use none of the library.
struct Panorama {
    /// Of a Radiance .hdr file. Throws if it cannot be read.
    explicit Panorama(const std::string& path);
    Panorama(int columns, const std::function<Vec3(Vec3 direction)>& radiance);

    [[nodiscard]] SkyImage image() const { return {pixels, width, height}; }

    /// The sum over all pixels of radiance times solid angle times the weight of their direction.
    template <class Weight>
    [[nodiscard]] Vec3 integrate(const Weight& weight) const {
        glm::dvec3 sum(0);
        for (std::size_t i = 0; i < rays.size(); ++i) {
            const Vec3 radiance(pixels[3 * i], pixels[3 * i + 1], pixels[3 * i + 2]);
            sum += radiance * rays[i].w * weight(Vec3(rays[i]));
        }
        return sum;
    }

    [[nodiscard]] Vec3 mean() const;

    /// Irradiance over pi.
    [[nodiscard]] Vec3 diffuse(Vec3 normal) const;

    int width = 0;
    int height = 0;
    std::vector<float> pixels;
    std::vector<Vec4> rays; ///< Each pixel's direction and solid angle.
};

/// Directions spread evenly over the sphere.
[[nodiscard]] std::vector<Vec3> spiral(int count);

} // namespace chiaro::test
