#include "culling/culler.hpp"
#include "culling/grids.hpp"

namespace chiaro::gl::internal {
namespace {

// Flattened, so that the tests are compiled here, with this file's vector options.
CHIARO_INLINE_CALLS bool addToBothGrids(detail::Binner& binner, const detail::LightRows& lights,
                                        const detail::SceneData& scene, std::size_t mostEntries) {
    return binner.add(lights, scene.view, false, mostEntries) &&
           binner.add(lights, scene.world, true, mostEntries);
}

#if defined(__x86_64__) && defined(__linux__) && defined(__GNUC__)
template <class... Arguments>
[[gnu::flatten, gnu::target("avx2,fma")]] bool withAvx2(Arguments&... arguments) {
    return addToBothGrids(arguments...);
}

template <class... Arguments>
bool addLights(Arguments&... arguments) {
    const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    return hasAvx2 ? withAvx2(arguments...) : addToBothGrids(arguments...);
}
#else
constexpr auto addLights = addToBothGrids;
#endif

/// Up to this many lights cost less to visit than to look up.
constexpr std::size_t mostLightsUnculled = 4;

class CpuCuller final : public Culler {
public:
    explicit CpuCuller(const Gl& gl) : mostTexels_(mostTexels(gl)) {}

    void plan(const CullingInput& input, LightLists& lists, detail::SceneData& scene) override {
        if (input.lights.limitedCount() <= mostLightsUnculled) {
            binner_.reset(1);
            binner_.addAll(input.lights);
        } else {
            // A single cell holds each light at most once, so some coarseness always fits.
            const detail::LightSurvey survey(input.lights);
            int coarseness = 1;
            while (!bin(input, survey, coarseness, scene)) {
                coarseness *= 2;
            }
        }
        binner_.finish();
        hasCells_ = scene.view.cellCount > 0;
        lists.pool.reserve(binner_.entries().size(), mostTexels_);
        lists.cells.reserve(hasCells_ ? binner_.starts().size() : 0, mostTexels_);
    }

    void fill(const CullingInput& /*input*/, LightLists& lists) override {
        lists.pool.write(0, binner_.entries());
        if (hasCells_) {
            if (lists.cells.size() > mostTexels_) {
                lists.cells.resize(mostTexels_); // the compute culler had four of these to a texel
            }
            // Shaders read only where a grid's list begins.
            lists.cells.setFormat(GL_R32I);
            lists.cells.write(0, binner_.starts());
        }
    }

private:
    bool bin(const CullingInput& input, const detail::LightSurvey& survey, int coarseness,
             detail::SceneData& scene) {
        // Every cell that a light reaches costs CPU time, so only small lights get small cells.
        const std::size_t count = survey.count;
        const IVec2 best = count <= 32     ? IVec2(40, 8)
                           : count <= 2048 ? IVec2(60, 32)
                                           : IVec2(600, 64);
        const int tiles = std::max(best.x / coarseness / coarseness, 1);
        const int slices = std::max(best.y / coarseness, 1);
        const int worldCells = std::max(8192 / coarseness / coarseness / coarseness, 1);
        const Viewport& viewport = input.viewport;
        const auto gridOf = [&](int mostTiles) {
            return viewGrid(input.camera, viewport, survey, tileSize(viewport, mostTiles), slices,
                            2);
        };
        scene.view = gridOf(tiles);
        // A wide lens spreads the same lights over more of the view.
        if (coarseness == 1 && input.camera.perspective &&
            glm::length(scene.view.tileWidth) > 0.4f) {
            scene.view = gridOf(4 * tiles);
        }
        scene.world = worldGrid(survey, worldCells);
        scene.world.firstCell = scene.view.cellCount;
        binner_.reset(scene.view.cellCount + scene.world.cellCount);
        return addLights(binner_, input.lights, scene,
                         std::min(mostTexels_, 4'000'000 + 32 * count));
    }

    std::size_t mostTexels_;
    detail::Binner binner_;
    bool hasCells_ = false;
};

} // namespace

std::unique_ptr<Culler> makeCpuCuller(const Gl& gl) {
    return std::make_unique<CpuCuller>(gl);
}

} // namespace chiaro::gl::internal
