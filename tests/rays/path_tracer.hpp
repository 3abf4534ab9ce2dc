#pragma once

#include "rays/ray_caster.hpp"
#include "support/gpu/painted_scene.hpp"
#include "support/random.hpp"

#include <chiaro/sky.hpp>

namespace chiaro::test {

/// Follows light through any number of bounces off matt, two-sided triangles that emit from their
/// front. It uses the library's
/// types and none of its formulas.
class PathTracer {
public:
    struct Lights {
        SkyGradient sky{Vec3(0), Vec3(0)};
        Vec3 toSun{0, 1, 0};
        Vec3 sun{0}; ///< What a white surface that faces it shows.
        Vec3 lampPosition{0};
        Vec3 lamp{0}; ///< Likewise at a distance of 1.
    };

    struct Point {
        Vec3 position; ///< Just off the surface.
        Vec3 normal;   ///< On the side from which it was seen.
        Vec3 albedo;
    };

    PathTracer(PaintedTriangles triangles, const Lights& lights);

    [[nodiscard]] std::optional<Point> see(Vec3 origin, Vec3 direction) const;

    /// Irradiance over pi from everything but the direct light of the sun and the lamp.
    [[nodiscard]] Vec3 indirect(const Point& point, int paths, Random& random) const;

private:
    [[nodiscard]] Vec3 fromLights(const Point& point) const;
    [[nodiscard]] Vec3 fromEmitters(const Point& point, Random& random) const;

    PaintedTriangles triangles_;
    Lights lights_;
    RayCaster caster_;
    std::vector<std::size_t> emitters_; ///< Their first vertices.
    float gap_;
};

} // namespace chiaro::test
