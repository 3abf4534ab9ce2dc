#include "culling/job.hpp"

#include "culling/grids.hpp"
#include "frame/unprojection.hpp"

#include <bit>
#include <utility>

namespace chiaro::gl::internal {
namespace {

bool usesDepth(const CullingInput& input) {
    return input.depth.name != 0 && input.viewport.width > 0 && input.viewport.height > 0;
}

void describeDepth(const Gl& gl, const CullingInput& input, Job& job) {
    const Unprojection unprojection(gl, input.camera, input.viewport, input.depth,
                                    job.scene.view.origin);
    job.unprojection = unprojection.matrix;
    job.windowOrigin = unprojection.origin;
    job.fromTop = unprojection.fromTop ? 1 : 0;
    const Viewport& viewport = input.viewport;
    job.viewport = {viewport.x, viewport.y, viewport.width, viewport.height};
}

struct Fineness {
    int tiles; ///< At most, across the view grid.
    int slices;
    float knee;
    int depthTilesPerCell;
};

/// Fewer lights are larger ones, which small cells would not tell apart any better. With depth
/// cells the view grid matters less, and most where it is far and its lists are long.
Fineness finenessFor(std::size_t lights, bool hasDepth) {
    if (lights <= 256) {
        return {1024, 64, 6, 4};
    }
    if (!hasDepth) {
        return {4096, 128, 6, 0};
    }
    return lights <= 2048 ? Fineness{1024, 64, 6, 8} : Fineness{4096, 96, 24, 4};
}

Job layOut(const Gl& gl, const CullingInput& input, const detail::SceneData& ungridded,
           const detail::LightSurvey& survey, const Fineness& fineness) {
    // The depth pass halves tiles.
    const auto tile = static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(tileSize(input.viewport, fineness.tiles))));
    Job job{};
    job.scene = ungridded;
    detail::SceneData& scene = job.scene;
    scene.view =
        viewGrid(input.camera, input.viewport, survey, tile, fineness.slices, fineness.knee);
    scene.world = worldGrid(survey, 16384);
    job.coarse = rescaled(scene.view, 1.0f / CHIARO_COARSE_FACTOR, 1.0f / CHIARO_COARSE_FACTOR);
    job.lightsPerGroup = std::clamp(static_cast<int>(survey.count / 512), 1, CHIARO_GROUP_SIZE / 2);

    scene.world.firstCell = 1;
    job.coarse.firstCell = scene.world.firstCell + scene.world.cellCount;
    scene.view.firstCell = job.coarse.firstCell + job.coarse.cellCount;
    if (usesDepth(input) && fineness.depthTilesPerCell > 0) {
        job.depthTilesPerCell = fineness.depthTilesPerCell;
        job.depthTileSize = tile / job.depthTilesPerCell;
        scene.depth = rescaled(scene.view, static_cast<float>(job.depthTilesPerCell), 1);
        scene.depth.firstCell =
            groupsFor(scene.view.firstCell + scene.view.cellCount, CHIARO_DEPTH_SLOTS) *
            CHIARO_DEPTH_SLOTS;
        scene.depth.cellCount = scene.depth.size.x * scene.depth.size.y * CHIARO_DEPTH_SLOTS;
        describeDepth(gl, input, job);
    }
    return job;
}

} // namespace

Job planJob(const Gl& gl, const CullingInput& input, const detail::SceneData& ungridded,
            std::size_t mostCells) {
    const detail::LightSurvey survey(input.lights);
    Fineness fineness = finenessFor(survey.count, usesDepth(input));
    Job job = layOut(gl, input, ungridded, survey, fineness);
    // Depth cells go first, then tiles grow. The least that a driver may offer holds 256 of those.
    while (cellCount(job) > mostCells && fineness.tiles > 1) {
        if (std::exchange(fineness.depthTilesPerCell, 0) == 0) {
            fineness.tiles /= 4;
        }
        job = layOut(gl, input, ungridded, survey, fineness);
    }
    return job;
}

std::size_t cellCount(const Job& job) {
    const detail::Grid& last = job.scene.depth.cellCount > 0 ? job.scene.depth : job.scene.view;
    return static_cast<std::size_t>(last.firstCell) + static_cast<std::size_t>(last.cellCount);
}

} // namespace chiaro::gl::internal
