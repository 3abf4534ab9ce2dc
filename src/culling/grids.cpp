#include "culling/grids.hpp"

namespace chiaro::gl::internal {
namespace {

using detail::DVec2;
using detail::DVec3;
using detail::DVec4;

/// An empty viewport still gets a tile, since its vertex shaders run.
IVec2 pixelsOf(const Viewport& viewport) {
    return glm::max(IVec2(viewport.width, viewport.height), 1);
}

IVec2 tilesOver(IVec2 size, int tile) {
    return (size + tile - 1) / tile;
}

/// The depths at which the camera may see lit surfaces; never an empty range.
DVec2 litDepths(const detail::Camera& camera, const detail::LightSurvey& lights) {
    // Generous, because the survey misses some lights.
    const DVec3 size = DVec3(lights.positions.high - lights.positions.low);
    const DVec3 middle = DVec3(lights.positions.low) + size / 2.0;
    const double center = glm::dot(middle - camera.eye, camera.forward);
    const double reach = 0.75 * glm::dot(size, glm::abs(camera.forward)) + 2 * lights.range;

    const DVec2 seen = camera.depthRange();
    const double nearest = camera.perspective ? 0 : std::max(seen.x, center - reach);
    const double farthest = std::min(seen.y, center + reach);
    return {nearest, std::max(farthest, nearest + 1e-3 * reach)};
}

} // namespace

int tileSize(const Viewport& viewport, int mostTiles) {
    int tile = 8;
    for (IVec2 tiles = tilesOver(pixelsOf(viewport), tile); tiles.x * tiles.y > mostTiles;) {
        tile += 8;
        tiles = tilesOver(pixelsOf(viewport), tile);
    }
    return tile;
}

detail::Grid viewGrid(const detail::Camera& camera, const Viewport& viewport,
                      const detail::LightSurvey& lights, int tile, int slices, float knee) {
    const DVec2 depths = litDepths(camera, lights);
    const DVec3 origin = camera.eye + camera.forward * depths.x;
    // Where the spread is 1, and clip w there.
    const DVec4 center(camera.perspective ? origin + camera.forward : origin, 1);
    const double w = glm::dot(camera.row(3), center);

    detail::Grid grid{};
    grid.origin = origin;
    grid.perspective = camera.perspective ? 1 : 0;
    grid.forward = camera.forward;
    detail::resize(grid, {tilesOver(pixelsOf(viewport), tile), slices});

    const DVec2 halfTiles = DVec2(pixelsOf(viewport)) / (2.0 * tile);
    std::array<DVec3, 2> tilesPerUnit{};
    for (int axis = 0; axis < 2; ++axis) {
        const DVec4 ndc = camera.row(axis) / w;
        const DVec3 across = DVec3(ndc) - camera.forward * glm::dot(DVec3(ndc), camera.forward);
        tilesPerUnit.at(axis) = across * halfTiles[axis];
        grid.scale[axis] = static_cast<float>(glm::length(across) * halfTiles[axis]);
        grid.shift[axis] = static_cast<float>((glm::dot(ndc, center) + 1) * halfTiles[axis]);
    }
    grid.right = tilesPerUnit[0];
    grid.up = tilesPerUnit[1];
    const detail::DMat3 edges = glm::inverse(
        glm::transpose(detail::DMat3(tilesPerUnit[0], tilesPerUnit[1], camera.forward)));
    grid.tileWidth = edges[0];
    grid.tileHeight = edges[1];

    const auto depth = static_cast<float>(depths.y - depths.x);
    detail::slice(grid, camera.perspective ? std::min(knee * lights.range, depth) : 4 * depth,
                  depth);
    return grid;
}

detail::Grid rescaled(detail::Grid grid, float across, float along) {
    detail::resize(grid, IVec3(glm::ceil(grid.extent * Vec3(across, across, along))));
    grid.scale *= across;
    grid.right *= across;
    grid.up *= across;
    grid.shift *= across;
    grid.tileWidth /= across;
    grid.tileHeight /= across;
    grid.perOctave *= along;
    return grid;
}

detail::Grid worldGrid(const detail::LightSurvey& lights, int mostCells) {
    // A light is then in five cells on average, and the endless border cells are all but empty.
    const float edge = 3 * lights.range;
    return detail::boxGrid(detail::padded(lights.positions, edge + lights.range), edge, mostCells);
}

} // namespace chiaro::gl::internal
