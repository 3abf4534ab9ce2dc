#include "culler.hpp"
#include "grids.hpp"

namespace chiaro::gl::internal {
namespace {

// Flattened, so that the tests are compiled here, with this file's vector options.
[[gnu::flatten]] bool addToBothGrids(detail::Binner& binner, const detail::LightRows& lights,
                                     const detail::SceneData& scene, std::size_t mostEntries) {
    return binner.add(lights, scene.view, false, mostEntries) &&
           binner.add(lights, scene.world, true, mostEntries);
}

#if defined(__x86_64__) && defined(__linux__)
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

class CpuCuller final : public Culler {
public:
    explicit CpuCuller(const Gl& gl) : mostTexels_(mostTexels(gl)) {}

    void cull(const CullingInput& input, LightLists& lists, detail::SceneData& scene) override {
        // A single cell holds each light at most once, so some coarseness always fits.
        int coarseness = 1;
        while (!bin(input, coarseness, scene)) {
            coarseness *= 2;
        }
        binner_.finish();

        const std::span<const int> starts = binner_.starts();
        cells_.resize(starts.size() - 1);
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            cells_[i] = {starts[i], starts[i + 1], 0, CHIARO_ANY_DEPTH};
        }
        lists.cells.reserve(cells_.size(), mostTexels_);
        lists.cells.write(0, cells_);
        lists.pool.reserve(binner_.entries().size() + 1, mostTexels_);
        lists.pool.write(0, binner_.entries());
    }

private:
    bool bin(const CullingInput& input, int coarseness, detail::SceneData& scene) {
        // Every cell that a light reaches costs CPU time, so only small lights get small cells.
        const std::size_t count = input.survey.count;
        const IVec2 best = count <= 32     ? IVec2(40, 8)
                           : count <= 2048 ? IVec2(150, 24)
                                           : IVec2(600, 64);
        const int tiles = std::max(best.x / coarseness / coarseness, 1);
        const int slices = std::max(best.y / coarseness, 1);
        const int worldCells = std::max(8192 / coarseness / coarseness / coarseness, 1);
        scene.view = viewGrid(input.camera, input.viewport, input.survey,
                              tileSize(input.viewport, tiles), slices, 2);
        scene.world = worldGrid(input.survey, worldCells);
        scene.world.firstCell = scene.view.cellCount;
        scene.finest = scene.view;
        scene.slotMask = ~0;

        const std::size_t mostEntries =
            std::min(mostTexels_ - 1, 4'000'000 + 32 * input.survey.count);
        binner_.reset(scene.view.cellCount + scene.world.cellCount);
        return addLights(binner_, input.lights, scene, mostEntries);
    }

    std::size_t mostTexels_;
    detail::Binner binner_;
    std::vector<IVec4> cells_;
};

} // namespace

std::unique_ptr<Culler> makeCpuCuller(const Gl& gl) {
    return std::make_unique<CpuCuller>(gl);
}

} // namespace chiaro::gl::internal
