// Many moving lights: the library's three paths beside three references, on the same pictures.

#include "benchmarks/suite.hpp"

#include "benchmarks/lights/method.hpp"
#include "benchmarks/lights/plot.hpp"
#include "benchmarks/timing.hpp"

#include <filesystem>
#include <fstream>

namespace bench {
namespace {

using chiaro::gl::Culling;

struct Contender {
    const char* name;
    const char* color;
    std::size_t mostLights; ///< Mostly because a frame would take seconds.
    std::unique_ptr<Method> (*make)();
};

constexpr std::size_t anyCount = chiaro::LightSet::maxSize;

/// The first one that runs gives the picture that the others must match.
const std::array<Contender, 8> contenders{{
    {"Loop over all", "#999999", 4096, makeLoopOverAll},
    {"Textbook clusters", "#d1495b", 1 << 20, makeTextbookClusters},
    {"Chiaro, GL 3.3", "#e09f3e", anyCount,
     [] { return makeLibrary(optionsFor(Culling::Cpu), false); }},
    {"Chiaro, no depth", "#2a9d8f", anyCount,
     [] { return makeLibrary(optionsFor(Culling::Compute), false); }},
    {"Chiaro, cursor loop", "#b08968", anyCount, makeCursorLoop},
    {"Chiaro, default options", "#8b5cf6", anyCount, [] { return makeLibrary({}, true); }},
    {"Chiaro", "#1d4ed8", anyCount, [] { return makeLibrary(optionsFor(Culling::Compute), true); }},
    {"Floor", "#111111", anyCount, makeFloor},
}};

/// A contender at one light count, with sums over the poses.
struct Entry {
    std::size_t contender;
    std::unique_ptr<Method> method;
    double move = 0;
    double cpu = 0;
    double upload = 0;
    double culling = 0;
    double shading = 0;
    double visits = 0;
};

/// Returns the picture.
Image measure(Entry& entry, const Shot& shot, support::hall::Lights& lights, int frames) {
    Method& method = *entry.method;
    method.prepare(shot);
    const Step cull = [&] { method.cull(shot); };
    const Step shade = [&] {
        method.bind();
        shot.stage.shade(method.shading());
    };
    const std::vector<StepTime> moving =
        timeFrames({[&] { lights.applyMoves(); }, cull, shade}, frames);
    entry.move += moving[0].cpu;
    entry.cpu += moving[1].cpu;
    entry.shading += moving[2].gpu;

    // No reference uploads on the clock, so the library's upload is told apart: by a frame that
    // culls all over again, but has no moves to send.
    const double culling =
        method.uploads() ? timeFrames({cull, shade}, frames)[0].gpu : moving[1].gpu;
    entry.culling += culling;
    entry.upload += std::max(moving[1].gpu - culling, 0.0);
    for (const glm::vec4 pixel : shot.stage.capture(method.counting())) {
        entry.visits += pixel.x;
    }
    return shot.stage.capture(method.shading());
}

/// Returns a curve for each contender.
std::vector<Curve> runScene(const std::string& name, const Settings& settings, Report& report) {
    const Scene scene = makeScene(name);
    Stage stage(scene.triangles, settings.size);
    std::vector<std::vector<chiaro::Surface>> pixels;
    for (const support::hall::Pose& pose : scene.poses) {
        stage.look(pose.view(settings.size));
        pixels.push_back(stage.surfaces());
    }
    std::vector<Curve> curves(contenders.size());
    std::ranges::transform(contenders, curves.begin(), [](const Contender& contender) {
        return Curve{contender.name, contender.color, {}};
    });

    report.table("lights in " + std::filesystem::path(name).filename().string(),
                 {"method", "lights", "move ms", "CPU ms", "upload ms", "cull ms", "shade ms",
                  "cull+shade ms", "MB", "visited"});
    for (const std::size_t count : settings.lightCounts) {
        support::hall::Lights lights = scene.lights(count);
        std::vector<Entry> entries;
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            if (count <= contenders.at(i).mostLights) {
                entries.push_back({i, contenders.at(i).make()});
            }
        }

        double contributions = 0;
        for (std::size_t pose = 0; pose < scene.poses.size(); ++pose) {
            stage.look(scene.poses[pose].view(settings.size));
            lights.animate(static_cast<float>(pose));
            const ExactLists exact(lights.set, pixels[pose], settings.size);
            contributions += exact.contributions;
            const Shot shot{stage, lights.set, exact};
            const Image reference = measure(entries.front(), shot, lights, settings.frames);
            for (Entry& entry : std::span(entries).subspan(1)) {
                requireSameImage(measure(entry, shot, lights, settings.frames), reference,
                                 curves[entry.contender].name);
            }
        }

        const auto poses = static_cast<double>(scene.poses.size());
        for (const Entry& entry : entries) {
            Curve& curve = curves[entry.contender];
            curve.points.emplace_back(count, (entry.culling + entry.shading) / poses);
            report.row({curve.name, static_cast<double>(count), entry.move / poses,
                        entry.cpu / poses, entry.upload / poses, entry.culling / poses,
                        entry.shading / poses, curve.points.back().y,
                        static_cast<double>(entry.method->gpuBytes()) / 1e6,
                        entry.visits / contributions});
        }
    }
    return curves;
}

void run(const Settings& settings, Report& report) {
    for (const std::string& name : settings.scenes) {
        const std::vector<Curve> curves = runScene(name, settings, report);
        if (&name == settings.scenes.data() && !settings.plot.empty() &&
            !(std::ofstream(settings.plot) << plot(curves) << std::flush)) {
            throw std::runtime_error("cannot write " + settings.plot);
        }
    }
}

const bool added = addSuite("lights", run);

} // namespace
} // namespace bench
