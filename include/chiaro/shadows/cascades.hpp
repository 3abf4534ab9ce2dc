#pragma once

#include <chiaro/shadows/bias.hpp>
#include <chiaro/shadows/view_volume.hpp>

// A directional light's maps. Each covers a sphere around a slice of the view, which keeps its size
// as the camera turns, and moves by whole texels; so edges stay where they are.

namespace chiaro {

inline constexpr std::size_t mostCascades = CHIARO_MOST_CASCADES;

/// A view cut up by depth, finest first. It is the same for every directional light.
struct ViewSlices {
    std::array<Extent, mostCascades> slices{};
    std::size_t count = 0;
    float detail = 1; ///< 2 where one map of the whole scene has the texels of four cascades.
    Extent whole{};
    detail::DVec4 fade{0}; ///< A plane: 1 where shadows start to fade and 0 where they are gone.
};

namespace detail {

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

/// The depths that each cascade covers.
struct Cuts {
    std::array<DVec2, mostCascades> depths{};
    std::size_t count = 0;
};

/// Slices grow in proportion, as pixels do. Little is ever seen within ten near planes.
[[nodiscard]] inline Cuts growingCuts(DVec2 depths, std::size_t count) {
    const double span = depths.y / depths.x;
    const double root = 1.0 / static_cast<double>(count);
    const double ratio =
        (std::max)(std::pow(span / 10, root), (std::min)(std::pow(span, root), 2.0));
    Cuts cuts{.count = count};
    for (std::size_t i = 0; i < count; ++i) {
        cuts.depths[i] = {i == 0 ? depths.x : cuts.depths[i - 1].y,
                          depths.y / std::pow(ratio, static_cast<double>(count - 1 - i))};
    }
    return cuts;
}

/// Where an orthographic view's axis meets the ground at y = 0, or passes the origin if it is
/// level.
[[nodiscard]] inline double groundDepth(const ViewVolume& volume) {
    const std::array<DVec3, 4> at = volume.corners(0);
    const DVec3 weighted = volume.camera.forward * DVec3(1e-4, 1, 1e-4);
    return -glm::dot(weighted, (at[0] + at[3]) / 2.0) / glm::dot(weighted, volume.camera.forward);
}

/// Equal slices, unless the view is so deep that they would all be coarse. Such a range is mostly
/// empty, so the last cascade takes all of it and the others the likely places of the scene.
[[nodiscard]] inline Cuts orthographicCuts(const ViewVolume& volume, DVec2 depths,
                                           std::size_t most) {
    const double width = volume.diagonal(0);
    const double span = depths.y - depths.x;
    const double count = std::clamp(std::ceil(span / width), 1.0, static_cast<double>(most));
    Cuts cuts{.count = static_cast<std::size_t>(count)};
    if (span <= 8 * width * count) {
        for (std::size_t i = 0; i < cuts.count; ++i) {
            cuts.depths[i] = depths.x + (DVec2(0, 1) + static_cast<double>(i)) * span / count;
        }
        return cuts;
    }
    const auto around = [depths](double depth, double reach) {
        return std::clamp(depth, depths.x + reach, depths.y - reach) + DVec2(-reach, reach);
    };
    const double ground = groundDepth(volume);
    cuts.depths = {around(ground, width), around(0, 4 * width),
                   around(ground, std::sqrt(2 * width * span))};
    cuts.depths[cuts.count - 1] = depths;
    return cuts;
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
    if (options.scene && !camera.perspective) {
        depths = detail::depthsWithin(volume, *options.scene, depths);
    }
    const auto most = static_cast<std::size_t>(options.count);
    const detail::Cuts cuts = camera.perspective ? detail::growingCuts(depths, most)
                                                 : detail::orthographicCuts(volume, depths, most);

    const Extent scene = options.scene ? Extent(*options.scene) : Extent();
    double toScene = 0;
    if (options.scene && camera.perspective) {
        toScene =
            glm::distance(camera.eye, glm::clamp(camera.eye, detail::DVec3(options.scene->low),
                                                 detail::DVec3(options.scene->high)));
    }
    result.whole = volume.extent(depths.x, depths.y);
    result.whole = scene.radius < result.whole.radius ? scene : result.whole;
    for (const detail::DVec2 cut : std::span(cuts.depths).first(cuts.count)) {
        const Extent slice = volume.extent(cut.x, cut.y);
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
