#pragma once

#include "support/gpu/triangles.hpp"

#include <memory>
#include <optional>

struct RTCSceneTy;

namespace chiaro::test {

/// Casts rays at both sides of triangles with Embree. Directions have unit length. Any number of
/// threads may use one.
class RayCaster {
public:
    struct Hit {
        float distance;
        std::size_t triangle;
        Vec3 normal; ///< Of the triangle's front; unit length.
    };

    explicit RayCaster(const Corners& corners);

    [[nodiscard]] std::optional<Hit> nearest(Vec3 origin, Vec3 direction) const;
    [[nodiscard]] bool occluded(Vec3 origin, Vec3 direction, float distance) const;

private:
    std::shared_ptr<RTCSceneTy> scene_;
};

} // namespace chiaro::test
