#include "bounce/probe_store.hpp"

#include <algorithm>

namespace chiaro::gl::internal {
namespace {

IVec3 axesByLength(IVec3 counts) {
    std::array<int, 3> axes{0, 1, 2};
    std::ranges::sort(axes, {}, [counts](int axis) { return std::pair(counts[axis], axis); });
    return {axes[0], axes[1], axes[2]};
}

} // namespace

std::string probePrelude() {
    return shaderText("half_float.glsl") + shaderText("probe_cube.glsl");
}

ScreenPass probePass(const Gl& gl, std::string_view name, const Features& features) {
    return {gl, probePrelude() + shaderText(name), features};
}

ProbeStore::ProbeStore(const Gl& gl, const ProbeLattice& lattice)
    : lattice_(lattice), axes_(axesByLength(lattice.counts)),
      surfels(gl, tiles() * cubeTile(CHIARO_FACE_SURFELS),
              {GL_RGBA32F, GL_RGBA16F, GL_RGBA16F, GL_RGBA32F, GL_RGBA16F, GL_RGBA16F}),
      nearness(gl, tiles() * CHIARO_NEARNESS_TILE, {GL_RGBA16F}),
      light(gl, tiles() * lightTile(), {GL_RGBA16F}) {}

IVec2 ProbeStore::tiles() const {
    return {lattice_.counts[axes_[0]] * lattice_.counts[axes_[1]], lattice_.counts[axes_[2]]};
}

IVec3 ProbeStore::probeOf(int index) const {
    IVec3 probe(0);
    for (const int axis : {axes_.x, axes_.y, axes_.z}) {
        probe[axis] = index % lattice_.counts[axis];
        index /= lattice_.counts[axis];
    }
    return probe;
}

} // namespace chiaro::gl::internal
