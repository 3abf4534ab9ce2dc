#pragma once

#include <chiaro/light_set.hpp>
#include <chiaro/shadows/bias.hpp>
#include <chiaro/shadows/view_volume.hpp>

#include <bitset>

// The maps of a point or spot light, a "lamp": one along a narrow cone, else the faces of a cube.

namespace chiaro {

/// All that decides where a lamp shines.
struct LampPose {
    LampPose() = default;
    explicit LampPose(const PointLight& light) : position(light.position), range(light.range) {}
    explicit LampPose(const SpotLight& light)
        : position(light.position), range(light.range),
          axis(glm::normalize(detail::DVec3(light.direction))), cutoff(light.cutoff) {}

    /// Past 55 degrees, one map's middle would be coarser than a cube's by half as much again.
    [[nodiscard]] bool isCube() const { return cutoff > 0.96f; }

    [[nodiscard]] std::size_t faceCount() const { return isCube() ? 6 : 1; }

    /// Of half the angle that a face covers. The margin holds the rounding of the cone's edge.
    [[nodiscard]] double tangent() const { return isCube() ? 1 : std::tan(double{cutoff} + 1e-4); }

    /// Whether its range is too long, beside a camera's near plane, to tell the scene's scale.
    [[nodiscard]] bool isVastFor(const ViewVolume& view) const {
        return view.camera.perspective && double{range} > 256 * view.nearest;
    }

    /// Takes the world to a face's right, up and back.
    [[nodiscard]] detail::DMat3 basis(std::size_t face) const {
        detail::DVec3 side(0);
        side[static_cast<int>(face / 2)] = face % 2 == 0 ? 1 : -1;
        return detail::lightBasis(isCube() ? side : axis);
    }

    /// A narrow cone in place of a lamp that is far from all that matters, whose maps would spend
    /// most texels elsewhere. It stays as in `previous` while that serves, so edges do not crawl.
    [[nodiscard]] LampPose aimedAt(const Extent& extent, const LampPose& previous) const {
        const detail::DVec3 offset = extent.center - detail::DVec3(position);
        const double distance = glm::length(offset);
        if (distance <= 3 * extent.radius || distance - extent.radius > double{range}) {
            return *this;
        }
        const double angle = std::asin(extent.radius / distance) + 1e-6;
        const auto offAxis = [&](const LampPose& cone) {
            return 2 * std::asin((std::min)(glm::distance(cone.axis, offset / distance) / 2, 1.0));
        };
        if (2 * angle > double{cutoff} || offAxis(*this) - angle > double{cutoff}) {
            return *this;
        }
        const bool serves = offAxis(previous) + angle <= double{previous.cutoff} &&
                            double{previous.cutoff} < 1.5 * angle;
        LampPose cone = *this;
        cone.axis = serves ? previous.axis : offset / distance;
        cone.cutoff = serves ? previous.cutoff : static_cast<float>(1.2 * angle);
        return cone;
    }

    bool operator==(const LampPose&) const = default;

    Vec3 position{0, 0, 0};
    float range = 0;
    detail::DVec3 axis{0, 0, -1};
    float cutoff = 3.14159265f;
};

/// What one view needs of a lamp's maps.
struct LampDemand {
    std::bitset<6> faces{}; ///< Those that may light something in the view.
    float texels = 0;       ///< Along a side, for about one texel a pixel at half the range.
    float nearPlane = 0;

    /// A long, narrow beam needs its near plane this far out to tell depths apart, and the casters
    /// before it flattened onto it. 0 if `nearPlane` will do.
    float flatteningPlane = 0;
};

namespace detail {

[[nodiscard]] inline bool isFaceSeen(const LampPose& lamp, std::size_t face, double range,
                                     const ViewVolume& view) {
    const DMat3 basis = lamp.basis(face);
    constexpr double toCubeCorner = 0.9554;
    const double offAxis = std::acos(std::clamp(-(basis * lamp.axis).z, -1.0, 1.0));
    if (offAxis > double{lamp.cutoff} + toCubeCorner) {
        return false;
    }
    const double tangent = lamp.tangent();
    return std::ranges::all_of(view.planes, [&](const DVec4& plane) {
        const DVec3 normal = basis * DVec3(plane);
        const double rise = (std::abs(normal.x) + std::abs(normal.y)) * tangent - normal.z;
        return glm::dot(plane, DVec4(lamp.position, 1)) + range * (std::max)(rise, 0.0) >= 0;
    });
}

/// From the eye; for an orthographic view, whose eye may be anywhere, from its axis.
[[nodiscard]] inline double distanceFrom(const ViewVolume& view, Vec3 position) {
    const DVec3 offset = DVec3(position) - view.camera.eye;
    const double along = view.camera.perspective ? 0
                                                 : std::clamp(glm::dot(offset, view.camera.forward),
                                                              view.nearest, view.farthest);
    return glm::length(offset - along * view.camera.forward);
}

/// Rounds down, so that a camera which moves seldom changes a plane.
[[nodiscard]] inline double octaveBelow(double length) {
    return std::exp2(std::floor(std::log2(length)));
}

/// Far enough for a step in depth to be as fine as the beam's texels. A receiver before it gets no
/// shadow, so it goes only as far as the beam is out of view or within two pixels wide.
[[nodiscard]] inline double flatteningPlaneOf(const LampPose& lamp, const ViewVolume& view,
                                              double pixelSize) {
    double gap = 0;
    for (const DVec4& plane : view.planes) {
        gap = (std::max)(gap, -glm::dot(plane, DVec4(lamp.position, 1)));
    }
    const double length = (std::min)(double{lamp.range}, distanceFrom(view, lamp.position));
    return octaveBelow((std::min)({length / (1024 * lamp.tangent()), length / 2,
                                   (std::max)(gap / 2, pixelSize / lamp.tangent())}));
}

} // namespace detail

/// The near plane stays as in `previous` while that serves.
[[nodiscard]] inline LampDemand demandOf(const LampPose& lamp, const ViewVolume& view,
                                         const LampDemand& previous = {}) {
    LampDemand demand;
    const double range = (std::min)(double{lamp.range}, 4.0 * double{limits::coordinate});
    const auto reaches = [&](const detail::DVec4& plane) {
        return glm::dot(plane, detail::DVec4(lamp.position, 1)) > -range;
    };
    if (range <= 0 || !std::ranges::all_of(view.planes, reaches)) {
        return demand;
    }
    for (std::size_t face = 0; face < lamp.faceCount(); ++face) {
        demand.faces[face] = detail::isFaceSeen(lamp, face, range, view);
    }

    const double pixels = std::hypot(view.viewport.width, view.viewport.height);
    const double depth =
        (std::max)(glm::distance(detail::DVec3(lamp.position), view.camera.eye), range);
    const double across = view.diagonal(view.camera.perspective ? depth : 0);
    demand.texels = static_cast<float>(pixels * (std::min)(range / across, 0.8));

    // Near enough to miss no caster, far enough for depths to be told apart at the range, or
    // where the view is.
    double nearPlane = range / 4096;
    if (lamp.isVastFor(view) || !view.camera.perspective) {
        const double scale =
            view.camera.perspective ? view.typicalDepth.value_or(64 * view.nearest) : across;
        const double wanted = (std::max)(detail::distanceFrom(view, lamp.position), scale) / 2048;
        const double held = previous.nearPlane;
        const bool serves = held > wanted / 2 && held < 2 * wanted;
        nearPlane = (std::min)(nearPlane, serves ? held : detail::octaveBelow(1.4 * wanted));
    }
    demand.nearPlane = static_cast<float>((std::max)(nearPlane, 1e-12));
    if (lamp.tangent() < 0.125) {
        const double pixelSize =
            view.diagonal(glm::distance(detail::DVec3(lamp.position), view.camera.eye)) / pixels;
        const auto plane = static_cast<float>(detail::flatteningPlaneOf(lamp, view, pixelSize));
        demand.flatteningPlane = plane > 4 * demand.nearPlane ? plane : 0;
    }
    return demand;
}

/// The maps of one lamp.
struct Faces {
    /// In texels, less the border.
    [[nodiscard]] int halfSize() const { return mapSize / 2 - shadowBorder(edge, mapSize); }

    [[nodiscard]] MapCamera camera(std::size_t face) const {
        // With no far plane, depth is 1 - nearPlane / z.
        detail::DMat4 projection(2 * halfSize() / (mapSize * lamp.tangent()));
        projection[2] = {0, 0, -1, -1};
        projection[3] = {0, 0, -2 * double{nearPlane}, 0};
        const detail::DMat3 basis = lamp.basis(face);
        return detail::mapCamera(basis, basis * detail::DVec3(lamp.position), projection,
                                 flattensCasters ? 0 : double{nearPlane}, double{lamp.range});
    }

    /// At this distance ahead of the lamp.
    [[nodiscard]] ShadowBias bias(float depth) const {
        const auto texelSize = static_cast<float>(double{depth} * lamp.tangent() / halfSize());
        return shadowBias(edge, texelSize, lamp.position);
    }

    bool operator==(const Faces&) const = default;

    LampPose lamp{};
    float nearPlane = 0;
    bool flattensCasters = false; ///< Those before the near plane; else they are clipped.
    int mapSize = 0;
    ShadowEdge edge = ShadowEdge::Filtered;
};

} // namespace chiaro
