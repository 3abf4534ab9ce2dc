#pragma once

#include "culling/culler.hpp"

namespace chiaro::gl::internal {

struct JobGlsl : detail::GridGlsl {
#include "culling/shaders/culling_job.glsl"
};
using Job = JobGlsl::ChiaroCullingJob;

static_assert(CHIARO_DEPTH_GROUP_WIDTH * CHIARO_DEPTH_GROUP_WIDTH * CHIARO_DEPTH_SLOTS ==
                  CHIARO_GROUP_SIZE,
              "the depth pass has a thread for each slot");

[[nodiscard]] inline int groupsFor(int count, int groupSize) {
    return (count + groupSize - 1) / groupSize;
}

/// Chooses the grids and where their cells lie, and describes the depth texture. All but the pool.
[[nodiscard]] Job planJob(const Gl& gl, const CullingInput& input,
                          const detail::SceneData& ungridded, std::size_t mostCells);

/// Of all the job's grids together.
[[nodiscard]] std::size_t cellCount(const Job& job);

} // namespace chiaro::gl::internal
