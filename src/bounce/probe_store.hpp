#pragma once

#include "canvas.hpp"
#include "screen_pass.hpp"

#include <chiaro/probe_lattice.hpp>

namespace chiaro::detail {

struct ProbeCube : Glsl {
#include "shaders/probe_cube.glsl"
};

} // namespace chiaro::detail

namespace chiaro::gl::internal {

/// The texels that a cube of `side` texels a face takes.
[[nodiscard]] inline IVec2 cubeTile(int side) {
    return IVec2(3, 2) * side;
}

/// A pass whose shader, a file in src/shaders, may use probe_cube.glsl.
[[nodiscard]] ScreenPass probePass(const Gl& gl, std::string_view name,
                                   const Features& features = {});

/// What the GPU keeps of each probe. Every texture is a table with a tile for each; a row of tiles
/// is one layer of the lattice, across its longest side.
class ProbeStore {
    ProbeLattice lattice_;
    std::array<int, 3> axes_; ///< From the shortest side of the lattice to the longest.

public:
    /// Needs a neutral `DrawState`.
    ProbeStore(const Gl& gl, const ProbeLattice& lattice);

    [[nodiscard]] const ProbeLattice& lattice() const { return lattice_; }

    /// Columns and rows of tiles.
    [[nodiscard]] IVec2 tiles() const;

    [[nodiscard]] IVec2 tileOf(int index) const { return {index % tiles().x, index / tiles().x}; }
    [[nodiscard]] Vec3 positionOf(int index) const;

    /// In the atlas, above the nearness tiles.
    [[nodiscard]] IVec2 lightCorner() const { return {0, tiles().y * CHIARO_NEARNESS_TILE}; }

    [[nodiscard]] detail::BounceData data(float intensity) const;

    Canvas surfels;
    Canvas atlas;
};

} // namespace chiaro::gl::internal
