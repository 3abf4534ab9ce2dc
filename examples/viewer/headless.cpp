#include "viewer/headless.hpp"

#include "support/headless.hpp"
#include "viewer/compare/difference.hpp"
#include "viewer/compare/self_test.hpp"
#include "viewer/explain/table.hpp"
#include "viewer/files/images.hpp"
#include "viewer/render/exposure.hpp"
#include "viewer/render/gl_errors.hpp"
#include "viewer/report.hpp"

#include <future>

namespace viewer {
namespace {

constexpr int statusPastTolerance = 2;

/// Silent for a quick load; then a line every few seconds.
Progress printedProgress() {
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds interval(2);
    return [last = Clock::now()](const std::string& stage, float done) mutable {
        if (Clock::now() - last > interval) {
            report(stage + ", " + std::to_string(std::lround(100 * done)) + "%");
            last = Clock::now();
        }
    };
}

/// The deferred path is compared as displayed.
bool usesExposure(const Options& options) {
    return extensionOf(options.out) == ".png" || options.settings.path == Path::Deferred;
}

void writePicture(Renderer& renderer, const Scene& scene, const Options& options) {
    if (options.settings.show == Show::Difference) {
        renderDifference(renderer, scene, options.settings, options.size);
    } else {
        renderer.render(scene, options.settings, options.size);
    }
    const bool isLinear = extensionOf(options.out) == ".pfm";
    std::optional<support::Target> shown;
    if (!isLinear) {
        shown.emplace(options.size).bind();
        renderer.present(options.settings);
    }
    const std::vector<glm::vec4> pixels = (shown ? *shown : renderer.frame()).read();
    requireNoGlError();
    if (renderer.shadows() != nullptr && renderer.shadows()->statistics().outOfMemory) {
        report("warning: shadows are coarser than usual, for lack of memory");
    }
    writeFile(options.out, (isLinear ? encodePfm : encodePng)(options.size, pixels));
}

} // namespace

int runHeadless(Options options) {
    if (options.selfTest) {
        return selfTest(selfTestCases(), std::cout) ? 0 : statusPastTolerance;
    }
    // Reading a file and starting a driver take about as long as each other.
    std::future<Scene> loading =
        std::async(std::launch::async, [&] { return sceneFor(options, printedProgress()); });
    const support::HeadlessContext context;
    Renderer renderer(support::HeadlessContext::getProcAddress);
    const Scene scene = loading.get();
    for (const std::string& warning : scene.warnings) {
        report("warning: " + warning);
    }
    renderer.load(scene);
    if (!options.exposureIsGiven && usesExposure(options)) {
        options.settings.exposure =
            automaticExposure(renderer, scene, options.settings, options.size, printedProgress());
    }
    renderer.settle(scene, options.settings, options.size, printedProgress());
    if (!options.out.empty()) {
        writePicture(renderer, scene, options);
    }
    if (options.explain) {
        std::cout << tableOf(
            scene, explainPixel(renderer, scene, options.settings, options.size, *options.explain));
    }
    if (!options.compare) {
        return 0;
    }
    const std::vector<Sample> samples =
        readSamples(renderer, scene, options.settings, options.size);
    requireNoGlError();
    const Comparison comparison = compare(scene, renderer.snapshot(), samples);
    std::cout << comparison << '\n';
    return comparison.passed() ? 0 : statusPastTolerance;
}

} // namespace viewer
