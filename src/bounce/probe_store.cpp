#include "bounce/probe_store.hpp"

#include <algorithm>

namespace chiaro::gl::internal {
namespace {

std::array<int, 3> axesByLength(IVec3 counts) {
    std::array<int, 3> axes{0, 1, 2};
    std::ranges::sort(axes, {}, [counts](int axis) { return std::pair(counts[axis], axis); });
    return axes;
}

} // namespace

ScreenPass probePass(const Gl& gl, std::string_view name, const Features& features) {
    return {gl, shaderText("probe_cube.glsl") + shaderText(name), features};
}

ProbeStore::ProbeStore(const Gl& gl, const ProbeLattice& lattice)
    : lattice_(lattice), axes_(axesByLength(lattice.counts)),
      surfels(gl, tiles() * cubeTile(CHIARO_FACE_SURFELS),
              {GL_RGBA32F, GL_RGBA16F, GL_RGBA16F, GL_RGBA32F, GL_RGBA16F}),
      atlas(gl, tiles() * IVec2(CHIARO_NEARNESS_TILE, CHIARO_NEARNESS_TILE + CHIARO_LIGHT_TILE),
            {GL_RGBA16F}) {}

IVec2 ProbeStore::tiles() const {
    return {lattice_.counts[axes_[0]] * lattice_.counts[axes_[1]], lattice_.counts[axes_[2]]};
}

Vec3 ProbeStore::positionOf(int index) const {
    IVec3 probe(0);
    for (const int axis : axes_) {
        probe[axis] = index % lattice_.counts[axis];
        index /= lattice_.counts[axis];
    }
    return lattice_.position(probe);
}

detail::BounceData ProbeStore::data(float intensity) const {
    detail::BounceData data{};
    data.origin = lattice_.origin;
    data.perUnit = Vec4(1.0f / lattice_.spacing, 0);
    const Vec3 shape = lattice_.spacing / glm::dot(lattice_.spacing, Vec3(1.0f / 3));
    data.shape = Vec4(shape, 0);
    data.inverseShape = Vec4(1.0f / shape, 0);
    data.lastProbe = Vec4(lattice_.counts - 1, 0);
    data.intensity = intensity;
    data.texel = 1.0f / Vec2(atlas.size());
    data.lightShift = Vec2(lightCorner()) * data.texel;

    const Vec2 tile = data.texel * static_cast<float>(CHIARO_NEARNESS_TILE);
    data.toTile = Mat4(0);
    data.toTile[axes_[0]].x = tile.x;
    data.toTile[axes_[1]].x = tile.x * static_cast<float>(lattice_.counts[axes_[0]]);
    data.toTile[axes_[2]].y = tile.y;
    data.toTile[3] = Vec4(tile / 2.0f, 0, 0);
    return data;
}

} // namespace chiaro::gl::internal
