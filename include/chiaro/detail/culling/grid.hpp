#pragma once

#include <chiaro/detail/glsl.hpp>

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

namespace chiaro::detail {

struct GridGlsl : Glsl {
#include "chiaro/detail/bindings/scene.glsl"
#include "chiaro/detail/culling/overlap.glsl"
};

using Grid = GridGlsl::ChiaroGrid;
using SceneData = GridGlsl::ChiaroSceneData;
static_assert(sizeof(Grid) == 144 && sizeof(SceneData) == 512, "must match std140");

/// No grid that the CPU fills is wider.
inline constexpr std::size_t mostCellsPerRow = 1024;

struct Box {
    Vec3 low{FLT_MAX};
    Vec3 high{-FLT_MAX};

    void include(Vec3 point) {
        low = min(low, point);
        high = max(high, point);
    }
};

inline void resize(Grid& grid, IVec3 size) {
    grid.size = size;
    grid.extent = size;
    grid.cellCount = size.x * size.y * size.z;
}

/// Sets a grid's slices to end at `depth`. They are of even thickness well before `knee`, and in
/// proportion to depth well past it. Needs the rest of the grid.
inline void slice(Grid& grid, float knee, float depth) {
    grid.perDepth = 1 / knee;
    grid.perOctave = static_cast<float>(grid.size.z) / log2(1 + depth / knee);
    grid.orthographic = 1 - grid.perspective;
    const Vec2 tiles = abs(grid.shift) + Vec2(grid.size);
    const float across = length(grid.tileWidth) * tiles.x + length(grid.tileHeight) * tiles.y;
    grid.slack = 4e-6f * (knee + across * GridGlsl{}.chiaro_spread(grid, knee));
}

/// A grid over a box with some volume, of at most `mostCells` cubes no smaller than `edge`.
[[nodiscard]] inline Grid boxGrid(const Box& box, float edge, int mostCells) {
    const Vec3 extent = box.high - box.low;
    const auto cellsOf = [&extent](float side) { return glm::ceil(extent / side); };
    edge = max(edge, max(extent.x, max(extent.y, extent.z)) / 256);
    for (Vec3 size = cellsOf(edge); size.x * size.y * size.z > static_cast<float>(mostCells);) {
        edge *= 1.1f;
        size = cellsOf(edge);
    }

    Grid grid{};
    resize(grid, IVec3(cellsOf(edge)));
    grid.origin = box.low;
    grid.forward = {0, 0, 1};
    grid.scale = Vec2(grid.size) / Vec2(extent);
    grid.right = {grid.scale.x, 0, 0};
    grid.up = {0, grid.scale.y, 0};
    grid.tileWidth = {1 / grid.scale.x, 0, 0};
    grid.tileHeight = {0, 1 / grid.scale.y, 0};
    slice(grid, 4 * extent.z, extent.z);
    return grid;
}

/// The box with a margin on every side, and never so thin that floats cannot tell its faces apart.
[[nodiscard]] inline Box padded(const Box& box, float margin) {
    const Vec3 pad =
        margin + 1e-9f + 1e-3f * (box.high - box.low) + 1e-6f * max(abs(box.low), abs(box.high));
    return {box.low - pad, box.high + pad};
}

} // namespace chiaro::detail

#pragma pop_macro("max")
#pragma pop_macro("min")
