#pragma once

#include <chiaro/bounds.hpp>
#include <chiaro/shadows/settings.hpp>

namespace chiaro {

/// Where the probes of a `gl::Bounce` are: the corners of a block of cells that are near to cubes.
struct ProbeLattice {
    static constexpr int fewestProbes = 27;
    static constexpr int mostProbes = 16384;
    static constexpr int longestSide = 256;

    Vec3 origin{0, 0, 0}; ///< The position of probe (0, 0, 0).
    Vec3 spacing{1, 1, 1};
    IVec3 counts{0, 0, 0};

    [[nodiscard]] int size() const { return counts.x * counts.y * counts.z; }
    [[nodiscard]] Vec3 position(IVec3 probe) const { return origin + Vec3(probe) * spacing; }
    [[nodiscard]] Bounds bounds() const { return {origin, position(counts - 1)}; }
};

/// The finest lattice of at most so many probes around some bounds. Its outer probes lie outside
/// them, to light what faces out. Throws `Error` on bad input.
[[nodiscard]] inline ProbeLattice fitProbes(const Bounds& bounds, int probes) {
    detail::failOn(validate(bounds));
    detail::Checker check("BounceOptions");
    const Vec3 size = bounds.high - bounds.low;
    check.require(!detail::isWithin(size, 0, 1e-6f), "bounds' size", size,
                  "give the scene's lowest and highest corner");
    check.within("probes", static_cast<float>(probes), ProbeLattice::fewestProbes,
                 ProbeLattice::mostProbes);
    detail::failOn(check.fault());

    // In cells. They put a layer of probes just inside each face of the bounds. They are unequal
    // and no round numbers, so that no probe lies in the plane of a wall, to see both sides of it.
    constexpr float lowMargin = 0.8313f;
    constexpr float margins = lowMargin + 0.8513f;
    const float longest = (glm::max)(size.x, (glm::max)(size.y, size.z));
    for (float edge = longest / (ProbeLattice::longestSide - 3);; edge *= 1.01f) {
        const Vec3 cells = (glm::max)(glm::round(size / edge + margins), 2.0f);
        if ((cells.x + 1) * (cells.y + 1) * (cells.z + 1) <= static_cast<float>(probes)) {
            // Along a side of few cells, keeping them near to cubes matters more than the margin.
            const Vec3 spacing = glm::clamp(size / (cells - margins), 0.6f * edge, 1.25f * edge);
            return {bounds.low - lowMargin * spacing, spacing, IVec3(cells) + 1};
        }
    }
}

} // namespace chiaro
