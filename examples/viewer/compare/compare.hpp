#pragma once

#include "viewer/compare/samples.hpp"

#include <iosfwd>

namespace viewer {

/// How the GPU's pixels differ from the CPU's. A difference is relative to the pixel's brightest
/// channel. The deferred path is held to the G-buffer's precision: 1/255 as displayed.
struct Comparison {
    struct Worst {
        float difference = 0;
        glm::ivec2 pixel{0};
    };

    std::size_t pixels = 0;
    /// Pixels that rounding their surface or a lookup changes by more than the tolerance. They are
    /// held to the range of colours that such rounding gives.
    std::size_t excused = 0;
    /// Those of them that differ by over 0.1%. A GPU's filtering moves most pixels by less.
    std::size_t farExcused = 0;
    std::size_t pastTolerance = 0;
    std::size_t wrongFlatNormals = 0; ///< Those that are not their triangle's.
    Worst raw{};
    Worst beyondRounding{};
    /// The mean difference with its sign, in tolerances. Rounding goes both ways; a fault does not.
    float bias = 0;
    std::size_t allowed = 0;     ///< How many may be past tolerance: 0.1% on the deferred path.
    std::vector<float> shares{}; ///< Each sample's difference over its tolerance.

    [[nodiscard]] bool excusesTooMany() const { return farExcused > pixels / 4; }
    [[nodiscard]] bool isBiased() const { return !(std::abs(bias) <= 1); }

    [[nodiscard]] bool passed() const {
        return pastTolerance <= allowed && !excusesTooMany() && !isBiased() &&
               wrongFlatNormals == 0;
    }
};

/// Shades the samples on the CPU. Throws if there are none, since that would prove nothing.
[[nodiscard]] Comparison compare(const Scene& scene, const Snapshot& frame,
                                 std::span<const Sample> samples);

std::ostream& operator<<(std::ostream& out, const Comparison& comparison);

} // namespace viewer
