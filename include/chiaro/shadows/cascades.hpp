#pragma once

#include <chiaro/shadows/bias.hpp>
#include <chiaro/shadows/view_volume.hpp>

// A directional light's maps. Each covers a sphere around a slice of the view, which keeps its size
// as the camera turns, and moves by whole texels; so edges stay where they are.

namespace chiaro {

inline constexpr std::size_t mostCascades = CHIARO_MOST_CASCADES;

/// A view cut up by depth, nearest first. It is the same for every directional light.
struct ViewSlices {
    struct Sphere {
        detail::DVec3 center{0};
        double radius = 0;
    };

    std::array<Sphere, mostCascades> slices{};
    std::size_t count = 0;
    float detail = 1; ///< 2 where one map of the whole scene has the texels of four cascades.
    Sphere whole{};
    detail::DVec4 fade{0}; ///< A plane: 1 where shadows start to fade and 0 where they are gone.
};

namespace detail {

[[nodiscard]] inline ViewSlices::Sphere sphereAround(const ViewVolume& volume, double from,
                                                     double to) {
    const std::array<DVec3, 4> front = volume.corners(from);
    const std::array<DVec3, 4> back = volume.corners(to);
    const DVec3 start = (front[0] + front[3]) / 2.0;
    const DVec3 axis = (back[0] + back[3]) / 2.0 - start;
    const auto squared = [](DVec3 v) { return glm::dot(v, v); };
    // As far from the front corners as from the back ones, unless that is past the back.
    const double along = 0.5 + (squared(back[3] - back[0]) - squared(front[3] - front[0])) /
                                   (std::max)(8 * squared(axis), 1e-300);
    ViewSlices::Sphere sphere{.center = start + axis * (std::min)(along, 1.0)};
    for (std::size_t i = 0; i < front.size(); ++i) {
        sphere.radius = (std::max)({sphere.radius, glm::distance(sphere.center, front[i]),
                                    glm::distance(sphere.center, back[i])});
    }
    return sphere;
}

/// The part of a range of depths in which an orthographic view may show something of a box.
[[nodiscard]] inline DVec2 depthsWithin(const ViewVolume& volume, const Bounds& box, DVec2 depths) {
    const std::array<DVec3, 4> at = volume.corners(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (const double step = volume.camera.forward[axis]; std::abs(step) > 1e-6) {
            const auto [low, high] =
                std::minmax({at[0][axis], at[1][axis], at[2][axis], at[3][axis]});
            const double enter = (double{box.low[axis]} - high) / step;
            const double leave = (double{box.high[axis]} - low) / step;
            depths = glm::clamp(DVec2((std::min)(enter, leave), (std::max)(enter, leave)), depths.x,
                                depths.y);
        }
    }
    return depths;
}

/// Rounds up to one of some steps in each octave, which lie away from round numbers.
[[nodiscard]] inline double roundedUp(double length, double steps) {
    constexpr double phase = 0.37;
    return std::exp2((std::ceil(std::log2((std::max)(length, 1e-12)) * steps - phase) + phase) /
                     steps);
}

} // namespace detail

[[nodiscard]] inline ViewSlices sliceView(const ViewVolume& volume,
                                          const CascadeOptions& options = {}) {
    const detail::Camera& camera = volume.camera;
    const double origin = camera.perspective ? 0 : volume.nearest;
    const double end = options.distance < unlimited
                           ? std::clamp(origin + double{options.distance}, volume.nearest,
                                        (std::max)(volume.nearest, volume.farthest))
                           : volume.reach();
    ViewSlices result;
    result.fade = detail::DVec4(-camera.forward, glm::dot(camera.forward, camera.eye) + end) /
                      (std::max)(0.25 * (end - origin), 1e-12) +
                  detail::DVec4(0, 0, 0, 1);

    detail::DVec2 depths(volume.nearest, end);
    double count = options.count;
    double ratio = 1;
    if (camera.perspective) {
        // Slices grow in proportion, as pixels do. Little is ever seen within ten near planes.
        const double span = depths.y / depths.x;
        ratio =
            (std::max)(std::pow(span / 10, 1 / count), (std::min)(std::pow(span, 1 / count), 2.0));
    } else {
        depths = options.scene ? detail::depthsWithin(volume, *options.scene, depths) : depths;
        count = std::clamp(std::ceil((depths.y - depths.x) / volume.diagonal(0)), 1.0, count);
    }

    ViewSlices::Sphere scene{.radius = HUGE_VAL};
    double toScene = 0;
    if (options.scene) {
        const detail::DVec3 low(options.scene->low);
        const detail::DVec3 high(options.scene->high);
        scene = {(low + high) / 2.0, glm::distance(low, high) / 2};
        toScene =
            camera.perspective ? glm::distance(camera.eye, glm::clamp(camera.eye, low, high)) : 0;
    }
    result.whole = detail::sphereAround(volume, depths.x, depths.y);
    result.whole = scene.radius < result.whole.radius ? scene : result.whole;
    double to = depths.x;
    for (int done = 1; done <= count; ++done) {
        const double from = to;
        to = camera.perspective ? depths.y / std::pow(ratio, count - done)
                                : glm::mix(depths.x, depths.y, done / count);
        const ViewSlices::Sphere slice = detail::sphereAround(volume, from, to);
        if (glm::distance(camera.eye, slice.center) + slice.radius < toScene) {
            continue;
        }
        if (result.count == 0 && options.count == 4 && scene.radius <= 2 * slice.radius) {
            result.detail = 2;
        }
        const bool holdsAll = scene.radius <= double{result.detail} * slice.radius;
        result.slices[result.count++] = holdsAll ? scene : slice;
        if (holdsAll) {
            break;
        }
    }
    return result;
}

/// The maps of one directional light for one view.
struct Cascades {
    struct Square {
        detail::DVec2 center{0}; ///< Along the basis's right and up; a whole number of texels.
        double width = 0;
    };

    [[nodiscard]] MapCamera camera(std::size_t index) const {
        const Square& square = squares[index];
        detail::DMat4 projection(2 / square.width);
        projection[2][2] = -2 / depthSpan;
        projection[3] = {0, 0, -1, 1};
        return detail::mapCamera(basis, {square.center, top}, projection, -HUGE_VAL, depthSpan);
    }

    [[nodiscard]] ShadowBias bias(std::size_t index) const {
        const Square& square = squares[index];
        const detail::DVec3 place = detail::DVec3(square.center, top - depthSpan / 2) * basis;
        return shadowBias(edge, static_cast<float>(square.width / mapSize), Vec3(place));
    }

    detail::DMat3 basis{1.0}; ///< Takes the world to right, up and towards the light.
    std::array<Square, mostCascades> squares{};
    std::size_t count = 0;
    double top = 0; ///< Where depth 0 is, towards the light. Casters above are flattened onto it.
    double depthSpan = 0;
    int mapSize = 0;
    ShadowEdge edge = ShadowEdge::Filtered;
};

/// `direction` is the way the light travels. Widths stay as in `previous` while they still serve,
/// so that a projection which jitters or zooms a little changes nothing.
[[nodiscard]] inline Cascades fitCascades(const ViewSlices& view, Vec3 direction, int mapSize,
                                          ShadowEdge edge = ShadowEdge::Filtered,
                                          const Cascades& previous = {}) {
    Cascades fit{.basis = detail::lightBasis(glm::normalize(detail::DVec3(direction))),
                 .count = view.count,
                 .mapSize = mapSize,
                 .edge = edge};
    const auto snapped = [](auto place, double step) { return glm::round(place / step) * step; };
    // The sphere stays clear of the blend, the border and a texel of snapping.
    const double inner =
        (mapSize - 2 * shadowBorder(edge, mapSize)) * (1 - double{CHIARO_CASCADE_BLEND}) - 1;
    for (std::size_t i = 0; i < view.count; ++i) {
        const double needed = 2 * view.slices[i].radius * mapSize / inner;
        const double held = previous.squares[i].width;
        const double room = held > 0 && held < needed ? 1.1 : 1; // it may well go on growing
        const double width =
            held >= needed && held < 1.25 * needed ? held : detail::roundedUp(room * needed, 16);
        fit.squares[i] = {
            snapped(detail::DVec2(fit.basis * view.slices[i].center), width / mapSize), width};
    }
    const double radius = detail::roundedUp(view.whole.radius, 2);
    fit.depthSpan = 4 * radius;
    fit.top = snapped((fit.basis * view.whole.center).z, radius / 2) + 2.25 * radius;
    return fit;
}

} // namespace chiaro
