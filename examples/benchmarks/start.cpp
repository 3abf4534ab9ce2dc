// What the first frame waits for. Each step is timed once, since a driver remembers what it has
// compiled.

#include "benchmarks/stage.hpp"
#include "benchmarks/suite.hpp"
#include "benchmarks/timing.hpp"
#include "support/g_buffer_target.hpp"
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

void run(const Settings& settings, Report& report) {
    const Scene scene = makeScene("hall");
    Stage stage(scene.triangles, settings.size);
    stage.look(scene.poses[0].view(settings.size));
    const support::hall::Lights lights(1000);
    const support::Target target(settings.size);
    const support::GBufferTarget gBuffer(target);

    report.table("starting", {"step", "ms"});
    const auto time = [&report](const char* name, const Step& step) {
        report.row({name, timeToFinish(step, 1)});
    };
    std::optional<chiaro::gl::Lighting> lighting;
    std::optional<support::Program> program;
    const Step link = [&] {
        program = Stage::program(sceneShader, lighting->features());
        lighting->attach(*program);
    };
    time("make a Lighting", [&] { lighting.emplace(loader); });
    time("link and attach a shader", link);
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
    time("first deferred pass", [&] {
        chiaro::gl::Deferred deferred(*lighting);
        deferred.setMaterials({});
        target.bind();
        deferred.light(stage.view(), gBuffer.textures());
    });

    std::optional<chiaro::gl::Shadows> shadows;
    std::optional<chiaro::gl::Sky> sky;
    std::optional<chiaro::gl::Bounce> bounce;
    const auto drawNothing = [](const chiaro::MapCamera& /*pass*/) {};
    time("make Shadows, Sky, Bounce", [&] {
        shadows.emplace(*lighting, chiaro::gl::ShadowOptions{.draw = drawNothing});
        sky.emplace(*lighting);
        bounce.emplace(*lighting, chiaro::gl::BounceOptions{.draw = drawNothing,
                                                            .bounds = {support::hall::room.low,
                                                                       support::hall::room.high}});
    });
    time("first update with them", [&] { lighting->update(lights.set, stage.view()); });
    time("link a shader with them", link);
}

const bool added = addSuite("start", run);

} // namespace
} // namespace bench
