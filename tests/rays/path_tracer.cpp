#include "rays/path_tracer.hpp"

#include <numbers>

namespace chiaro::test {
namespace {

Corners positionsOf(const PaintedTriangles& triangles) {
    Corners corners;
    for (const PaintedVertex& vertex : triangles) {
        corners.push_back(vertex.position);
    }
    return corners;
}

} // namespace

PathTracer::PathTracer(PaintedTriangles triangles, const Lights& lights)
    : triangles_(std::move(triangles)), lights_(lights), caster_(positionsOf(triangles_)) {
    const Bounds bounds = boundsOf(triangles_);
    gap_ = 2e-5f * glm::distance(bounds.low, bounds.high);
    for (std::size_t first = 0; first < triangles_.size(); first += 3) {
        if (triangles_[first].emission != Vec3(0)) {
            emitters_.push_back(first);
        }
    }
}

std::optional<PathTracer::Point> PathTracer::see(Vec3 origin, Vec3 direction) const {
    const auto hit = caster_.nearest(origin, direction);
    if (!hit) {
        return std::nullopt;
    }
    const Vec3 normal = glm::faceforward(hit->normal, direction, hit->normal);
    return Point{origin + direction * hit->distance + normal * gap_, normal,
                 triangles_[3 * hit->triangle].albedo};
}

Vec3 PathTracer::fromLights(const Point& point) const {
    const auto from = [&](Vec3 way, float distance, Vec3 strength) {
        const float cosine = glm::dot(point.normal, way);
        const bool isLit =
            strength != Vec3(0) && cosine > 0 && !caster_.occluded(point.position, way, distance);
        return isLit ? strength * cosine : Vec3(0);
    };
    const Vec3 toLamp = lights_.lampPosition - point.position;
    const float distance = glm::length(toLamp);
    return from(lights_.toSun, INFINITY, lights_.sun) +
           from(toLamp / distance, distance, lights_.lamp / (distance * distance));
}

Vec3 PathTracer::fromEmitters(const Point& point, Random& random) const {
    Vec3 sum(0);
    for (const std::size_t first : emitters_) {
        const Vec3 corner = triangles_[first].position;
        const Vec3 u = triangles_[first + 1].position - corner;
        const Vec3 v = triangles_[first + 2].position - corner;
        Vec2 shares{random.uniform(), random.uniform()};
        shares = shares.x + shares.y > 1 ? 1.0f - shares : shares;
        const Vec3 offset = corner + u * shares.x + v * shares.y - point.position;
        const float distance = glm::length(offset);
        const Vec3 way = offset / distance;
        const float cosine = glm::dot(point.normal, way);
        if (cosine > 0 && !caster_.occluded(point.position, way, distance - gap_)) {
            const float solidAngle =
                std::max(glm::dot(glm::cross(v, u), way), 0.0f) / (2 * distance * distance);
            sum += triangles_[first].emission * cosine * solidAngle / std::numbers::pi_v<float>;
        }
    }
    return sum;
}

Vec3 PathTracer::indirect(const Point& point, int paths, Random& random) const {
    Vec3 sum(0);
    for (int path = 0; path < paths; ++path) {
        Vec3 carried(1);
        for (Point here = point;;) {
            sum += carried * fromEmitters(here, random);
            const Vec3 way = glm::normalize(here.normal + 0.9999f * random.direction()); // cosine
            const std::optional<Point> next = see(here.position, way);
            if (!next) {
                sum += carried * glm::mix(lights_.sky.ground, lights_.sky.sky, (1 + way.y) / 2);
                break;
            }
            here = *next;
            carried *= here.albedo;
            sum += carried * fromLights(here);

            const float survival = std::min(2 * std::max({carried.r, carried.g, carried.b}), 1.0f);
            if (!random.chance(survival)) {
                break;
            }
            carried /= survival;
        }
    }
    return sum / static_cast<float>(paths);
}

} // namespace chiaro::test
