#pragma once

#include <chiaro/detail/shadows/cuts.hpp>
#include <chiaro/shadows/bias.hpp>

// A directional light's maps. Each covers a sphere around a slice of the view, which keeps its size
// as the camera turns, and moves by whole texels; so edges stay where they are.

namespace chiaro {

/// A view cut up by depth, finest first. It is the same for every directional light.
struct ViewSlices {
    std::array<Extent, mostCascades> slices{};
    std::size_t count = 0;
    float detail = 1;       ///< 2 where one map of the whole scene has the texels of four cascades.
    detail::DVec4 fade{0};  ///< A plane: 1 where shadows start to fade and 0 where they are gone.
    bool hasChoice = false; ///< Whether the depths that are seen can change it.
    detail::Cuts cuts{};    ///< Private, as is the next.
    double end = 0;
};

namespace detail {

/// The part of a range of depths in which a view may show something of a box.
[[nodiscard]] inline DVec2 depthsWithin(const ViewVolume& volume, const Bounds& box, DVec2 depths) {
    if (const Camera& camera = volume.camera; camera.perspective) {
        const DVec3 toLow = (DVec3(box.low) - camera.eye) * camera.forward;
        const DVec3 toHigh = (DVec3(box.high) - camera.eye) * camera.forward;
        return glm::clamp(DVec2(glm::dot((glm::min)(toLow, toHigh), DVec3(1)),
                                glm::dot((glm::max)(toLow, toHigh), DVec3(1))),
                          depths.x, depths.y);
    }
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

/// The far plane. Where there is none, well past what is seen, and seldom anew.
[[nodiscard]] inline double endOf(const ViewVolume& volume, std::span<const float> seen,
                                  double previous) {
    if (volume.farthest < HUGE_VAL || seen.empty()) {
        return volume.reach();
    }
    const double needed = (std::max)(volume.reach(), 2 * double{seen.back()});
    return previous >= needed && previous < 16 * needed ? previous : 2 * needed;
}

} // namespace detail

/// `seen` holds depths of surfaces from all over the picture, in ascending order. The slices stay
/// as in `previous` while those still serve.
[[nodiscard]] inline ViewSlices sliceView(const ViewVolume& volume,
                                          const CascadeOptions& options = {},
                                          std::span<const float> seen = {},
                                          const ViewSlices& previous = {}) {
    const detail::Camera& camera = volume.camera;
    const double origin = camera.perspective ? 0 : volume.nearest;
    ViewSlices result;
    result.end = options.distance < unlimited
                     ? std::clamp(origin + double{options.distance}, volume.nearest,
                                  (std::max)(volume.nearest, volume.farthest))
                     : detail::endOf(volume, seen, previous.end);
    result.fade =
        detail::DVec4(-camera.forward, glm::dot(camera.forward, camera.eye) + result.end) /
            (std::max)(0.25 * (result.end - origin), 1e-12) +
        detail::DVec4(0, 0, 0, 1);

    detail::DVec2 depths(volume.nearest, result.end);
    if (options.scene) {
        depths = detail::depthsWithin(volume, *options.scene, depths);
    }
    const Extent scene = options.scene ? Extent(*options.scene) : Extent();
    const auto sliceOver = [&](detail::DVec2 range) {
        const Extent slice = volume.extent(range.x, range.y);
        return scene.radius <= slice.radius ? scene : slice;
    };
    const Extent whole = sliceOver(depths);

    detail::CutChooser chooser(volume, depths, 2 * scene.radius + 1e-12);
    const bool isOneAsFine = options.scene && options.count >= 4 && chooser.range() <= 2;
    result.detail = isOneAsFine ? 2 : 1;
    result.hasChoice = options.count > 1 && !isOneAsFine && chooser.range() > 1.25;
    if (result.hasChoice) {
        result.cuts = chooser.choose(seen, static_cast<std::size_t>(options.count), previous.cuts);
    }
    for (const detail::DVec2 cut : std::span(result.cuts.depths).first(result.cuts.count)) {
        if (const Extent slice = sliceOver(cut); slice.radius < whole.radius) {
            result.slices[result.count++] = slice;
        }
    }
    result.slices[result.count++] = whole;
    // Slices of equal depth must keep their order, however their sizes round.
    const auto isFiner = [](const Extent& a, const Extent& b) {
        return a.radius < 0.999 * b.radius;
    };
    const std::span slices = std::span(result.slices).first(result.count);
    for (auto slice = slices.begin(); slice != slices.end(); ++slice) {
        std::rotate(std::upper_bound(slices.begin(), slice, *slice, isFiner), slice, slice + 1);
    }
    return result;
}

/// The maps of one directional light for one view.
struct Cascades {
    struct Square {
        detail::DVec3 center{0}; ///< In the basis; along right and up, a whole number of texels.
        double width = 0;
    };

    /// From the middle of a map to its border.
    [[nodiscard]] double reach(std::size_t index) const {
        return squares[index].width *
               (0.5 - shadowBorder(edge, mapSize) / static_cast<double>(mapSize));
    }

    /// From depth 0 to depth 1. Casters that are nearer the light are flattened onto 0.
    [[nodiscard]] double depthSpan(std::size_t index) const {
        return double{CHIARO_CASCADE_DEPTH} * reach(index);
    }

    [[nodiscard]] MapCamera camera(std::size_t index) const {
        const double span = depthSpan(index);
        detail::DMat4 projection(2 / squares[index].width);
        projection[2][2] = -2 / span;
        projection[3] = {0, 0, -1, 1};
        return detail::mapCamera(basis, squares[index].center + detail::DVec3(0, 0, span / 2),
                                 projection, -HUGE_VAL, span);
    }

    [[nodiscard]] ShadowBias bias(std::size_t index) const {
        const Square& square = squares[index];
        return shadowBias(edge, static_cast<float>(square.width / mapSize),
                          Vec3(square.center * basis));
    }

    detail::DMat3 basis{1.0}; ///< Takes the world to right, up and towards the light.
    std::array<Square, mostCascades> squares{};
    std::size_t count = 0;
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
    // The sphere stays clear of the blend, the border and a texel of snapping.
    const double inner =
        (mapSize - 2 * shadowBorder(edge, mapSize)) * (1 - double{CHIARO_CASCADE_BLEND}) - 1;
    for (std::size_t i = 0; i < view.count; ++i) {
        const double needed = 2 * view.slices[i].radius * mapSize / inner;
        const double held = previous.squares[i].width;
        const double room = held > 0 && held < needed ? 1.1 : 1; // it may well go on growing
        const double width =
            held >= needed && held < 1.25 * needed ? held : detail::roundedUp(room * needed, 16);
        const detail::DVec3 step(width / mapSize, width / mapSize, width);
        fit.squares[i] = {glm::round(fit.basis * view.slices[i].center / step) * step, width};
    }
    return fit;
}

} // namespace chiaro
