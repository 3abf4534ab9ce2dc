#pragma once

#include "bounce/probe_store.hpp"
#include "bounce/volume.hpp"

namespace chiaro::gl::internal {

/// The voxels that shaders read, as indirect/bounce.glsl describes them, and each one's blend of
/// probes. Work goes by slabs: the cells between two rows of the store. It needs a neutral
/// `DrawState`.
class LightField {
public:
    LightField(const Gl& gl, const ProbeStore& store);

    /// Notes that a probe has been captured.
    void outdate(IVec3 probe);

    /// Finds the outdated blends and walls of the slabs that depend only on rows before this one.
    void weigh(int endRow);

    /// Takes in the light of some rows, using two texture units from `unit` on.
    void blend(int firstRow, int rowCount, int unit) const;

    [[nodiscard]] detail::BounceData data(float intensity) const;
    [[nodiscard]] const Volume& light() const { return light_; }
    [[nodiscard]] std::size_t bytes() const { return blends_.bytes() + light_.bytes(); }

private:
    /// A box of cells, empty at first.
    struct Cells {
        IVec3 first{ProbeLattice::longestSide};
        IVec3 end{0};
    };

    [[nodiscard]] ScreenPass pass(const std::string& source) const;
    [[nodiscard]] IVec3 wallBlock() const { return CHIARO_LIGHT_BLOCKS * nextBlock_; }

    const Gl& gl_;
    const ProbeStore& store_;
    Volume blends_;
    IVec3 nextBlock_; ///< In texels, along the shortest side.
    Volume light_;
    ScreenPass weigh_;
    ScreenPass walls_;
    ScreenPass blend_;
    std::vector<Cells> outdated_; ///< For each slab.
};

} // namespace chiaro::gl::internal
