// The CPU time of each public call, at a usual size and at ten times that.

#include "benchmarks/stage.hpp"
#include "benchmarks/suite.hpp"
#include "benchmarks/timing.hpp"
#include "support/headless.hpp"

#include <chiaro/gl.hpp>

namespace bench {
namespace {

constexpr auto& loader = support::HeadlessContext::getProcAddress;

const char* const sceneShader = R"(
#include "chiaro/scene.glsl"
void main() {
    color = vec4(chiaro_color(material, chiaro_shadeScene(material, chiaro_surface(position, normal))), 1);
})";

/// Once each, since a driver remembers what it has compiled.
void timeStart(const Stage& stage, Report& report) {
    const support::hall::Lights lights(1000);
    std::optional<chiaro::gl::Lighting> lighting;
    std::optional<support::Program> program;
    report.table("starting", {"step", "ms"});
    const auto time = [&report](const char* name, const Step& step) {
        report.row({name, timeCpu(
                              [&step] {
                                  step();
                                  glFinish();
                              },
                              1)});
    };
    time("make a Lighting", [&] { lighting.emplace(loader); });
    time("link and attach a shader", [&] {
        program = Stage::program(sceneShader, lighting->features());
        lighting->attach(*program);
    });
    time("the same, one model", [&] {
        const chiaro::gl::Lighting lean(loader,
                                        {.models = {chiaro::Model::Pbr}, .plainLights = true});
        lean.attach(Stage::program(sceneShader, lean.features()));
    });
    time("first update", [&] { lighting->update(lights.set, stage.view(), {stage.depth()}); });
    time("first draw", [&] {
        lighting->bind();
        stage.shade(*program);
    });
}

using Timings = std::vector<std::pair<std::string, double>>;

Timings timeCalls(const Stage& stage, std::size_t count) {
    Timings timings;
    const auto time = [&timings](const char* name, const Step& step) {
        timings.emplace_back(name, timeCpu(step, 9));
    };

    support::hall::Lights hall(count);
    chiaro::LightSet& lights = hall.set;
    const std::vector<chiaro::LightId> ids(lights.ids().begin(), lights.ids().end());
    std::vector<chiaro::Light> values(count);
    const auto each = [count](const auto& call) {
        return [count, call] {
            for (std::size_t i = 0; i < count; ++i) {
                call(i);
            }
        };
    };
    time("get each", each([&](std::size_t i) { values[i] = lights.get(ids[i]); }));
    time("set each", each([&](std::size_t i) { lights.set(ids[i], values[i]); }));
    time("move all", [&] { hall.applyMoves(); });
    time("add each, then clear", [&] {
        chiaro::LightSet fresh;
        each([&](std::size_t i) { fresh.add(values[i]); })();
        fresh.clear();
    });
    chiaro::LightSet copy;
    time("copy the set", [&] { copy = lights; });
    std::vector<chiaro::Radiance> results(100);
    time("shade 100 points singly", [&] {
        float x = -40;
        for (chiaro::Radiance& result : results) {
            result = chiaro::shade(lights, support::hall::material, {{x += 0.8f, 0, 0}, {0, 1, 0}});
        }
    });

    std::string source = std::string("#version 330 core").append(sceneShader);
    each([&](std::size_t i) {
        source.append("float f").append(std::to_string(i)).append("() { return 1.0; } // one\n");
    })();
    time("expand so many lines", [&] { std::ignore = chiaro::expandIncludes(source); });

    chiaro::gl::Lighting lighting(loader);
    const support::Program program = Stage::program(sceneShader);
    const Step update = [&] { lighting.update(lights, stage.view(), {stage.depth()}); };
    const auto timeUpdate = [&](const char* name, const Step& change) {
        timings.emplace_back(name, timeFrames({change, update}, 9)[1].cpu);
    };
    timeUpdate("update, none changed", [] {});
    timeUpdate("update, all moved", [&] { hall.applyMoves(); });
    timeUpdate("update, another set", [&] { lights = copy; });
    time("bind", [&] { lighting.bind(); });
    time("attach", [&] { lighting.attach(program); });
    time("secondView", [&] { std::ignore = lighting.secondView(); });
    return timings;
}

void run(const Settings& settings, Report& report) {
    const Scene scene = makeScene("hall");
    Stage stage(scene.triangles, settings.size);
    stage.look(scene.poses[0].view(settings.size));
    timeStart(stage, report);

    const Timings usual = timeCalls(stage, 1000);
    const Timings large = timeCalls(stage, 10000);
    report.table("calls", {"call", "1,000 lights, ms", "10,000 lights, ms"});
    for (std::size_t i = 0; i < usual.size(); ++i) {
        report.row({usual[i].first, usual[i].second, large[i].second});
    }
}

const bool added = addSuite("calls", run);

} // namespace
} // namespace bench
