#pragma once

#include "device/render_target.hpp"
#include "device/screen_pass.hpp"

#include <chiaro/probe_lattice.hpp>

namespace chiaro::detail {

struct ProbeCube : Glsl {
#include "bounce/shaders/probe_cube.glsl"
};

} // namespace chiaro::detail

namespace chiaro::gl::internal {

/// The texels that a cube of `side` texels a face takes.
[[nodiscard]] inline IVec2 cubeTile(int side) {
    return IVec2(3, 2) * side;
}

/// A function, because GLM has no constant vectors under `GLM_FORCE_INTRINSICS`.
[[nodiscard]] inline IVec2 lightTile() {
    return {CHIARO_LIGHT_BLOCKS, 1};
}

/// The text of the shaders that every pass over probes or voxels may use.
[[nodiscard]] std::string probePrelude();

[[nodiscard]] ScreenPass probePass(const Gl& gl, std::string_view name,
                                   const Features& features = {});

/// What the GPU keeps of each probe. Every texture is a table with a tile for each; a row of tiles
/// is one layer of the lattice, across its longest side.
class ProbeStore {
    ProbeLattice lattice_;
    IVec3 axes_;

public:
    /// Needs a neutral `DrawState`.
    ProbeStore(const Gl& gl, const ProbeLattice& lattice);

    [[nodiscard]] const ProbeLattice& lattice() const { return lattice_; }

    /// Columns and rows of tiles.
    [[nodiscard]] IVec2 tiles() const;

    [[nodiscard]] IVec2 tileOf(int index) const { return {index % tiles().x, index / tiles().x}; }
    [[nodiscard]] IVec3 probeOf(int index) const;
    [[nodiscard]] Vec3 positionOf(int index) const { return lattice_.position(probeOf(index)); }

    /// From the shortest side of the lattice to the longest.
    [[nodiscard]] IVec3 axes() const { return axes_; }

    [[nodiscard]] std::size_t bytes() const {
        return surfels.bytes() + nearness.bytes() + light.bytes();
    }

    RenderTarget surfels;
    RenderTarget nearness;
    RenderTarget light;
};

} // namespace chiaro::gl::internal
