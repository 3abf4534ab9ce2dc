// The time of each public call until the GPU has finished, at a usual size and at ten times that.

#include "benchmarks/stage.hpp"
#include "benchmarks/suite.hpp"
#include "benchmarks/timing.hpp"
#include "support/headless.hpp"

#include <chiaro/explain.hpp>
#include <chiaro/g_buffer.hpp>
#include <chiaro/gl.hpp>

namespace bench {
namespace {

using namespace chiaro;
using support::hall::material;

constexpr auto& loader = support::HeadlessContext::getProcAddress;

/// Keeps the optimiser from dropping a call whose result is not used.
template <class T>
void keep(const T& value) {
    static const void* volatile escaped = nullptr;
    escaped = &value;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    std::ignore = escaped;
}

/// Every call at one size.
class Calls {
public:
    struct Timing {
        std::string call;
        std::string size;
        double milliseconds;
    };

    Calls(const Scene& scene, const Stage& stage, int scale)
        : scene_(scene), stage_(stage), scale_(scale) {
        const std::vector<Surface> all = stage.surfaces();
        for (std::size_t i = 0; i < count(1000); ++i) {
            points_.push_back(all[i * all.size() / count(1000)]);
        }
        timeLightSet();
        timeFormulas();
        timeText();
        timeLighting();
        timeShadows();
        timeSky();
        timeBounce();
        timeDeferred();
    }

    std::vector<Timing> timings;

private:
    /// Says what the next rows' size is of, and gives it at this scale.
    std::size_t sizeIn(std::size_t usual, const char* unit) {
        size_ = std::to_string(usual).append(" ").append(unit);
        return count(usual);
    }

    [[nodiscard]] std::size_t count(std::size_t usual) const {
        return usual * static_cast<std::size_t>(scale_);
    }

    void time(
        const char* call, const Step& step, const Step& prepare = [] {}) {
        std::ignore = timeToFinish(step, 1, prepare); // which may compile or allocate
        const double once = timeToFinish(step, 1, prepare);
        timings.push_back({call, size_, once < 20 ? timeToFinish(step, 9, prepare) : once});
    }

    template <class Call>
    void timeAtPoints(const char* name, const Call& call) {
        sizeIn(1000, "points");
        time(name, [&] {
            for (const Surface& point : points_) {
                keep(call(point));
            }
        });
    }

    void timeLightSet() {
        support::hall::Lights hall = scene_.lights(sizeIn(1000, "lights"));
        LightSet& lights = hall.set;
        const std::vector<LightId> ids(lights.ids().begin(), lights.ids().end());
        std::vector<Light> values(ids.size());
        time("get each", [&] {
            std::ranges::transform(ids, values.begin(), [&](LightId id) { return lights.get(id); });
        });
        time("set each", [&] {
            for (std::size_t i = 0; i < ids.size(); ++i) {
                lights.set(ids[i], values[i]);
            }
        });
        time("move all", [&] { hall.applyMoves(); });
        LightSet other;
        time(
            "add each",
            [&] { std::ranges::for_each(values, [&](const Light& light) { other.add(light); }); },
            [&] { other = {}; });
        time("copy the set", [&] { other = lights; });
        time(
            "remove each",
            [&] { std::ranges::for_each(ids, [&](LightId id) { other.remove(id); }); },
            [&] { other = lights; });
        time("shade a point", [&] { keep(shade(lights, material, points_.front())); });
        time("explain a point", [&] { keep(explain(lights, material, points_.front())); });
    }

    void timeFormulas() {
        const SpotLight spot{.position = {0, 5, 0}, .direction = {0, -1, 0}, .cutoff = 1.5f};
        timeAtPoints("shade by one light",
                     [&](const Surface& point) { return shade(spot, material, point); });
        timeAtPoints("tone map, to sRGB", [](const Surface& point) {
            return linearToSrgb(toneMapNeutral(glm::abs(point.position)));
        });
        timeAtPoints("pack, unpack G-buffer", [](const Surface& point) {
            return unpackGBuffer(packGBuffer(0, Model::Pbr, {}, point));
        });
        timeAtPoints("lumens of a spot", [](const Surface& point) {
            return lumens(SpotLight{.penumbra = std::abs(point.toEye.x)});
        });
    }

    void timeText() {
        std::string source = "#version 330 core\n#include \"chiaro/scene.glsl\"\n";
        std::string log;
        for (std::size_t line = sizeIn(1000, "lines"); line > 0; --line) {
            source.append("float f").append(std::to_string(line)).append("() { return 1.0; } //\n");
            log.append("0:").append(std::to_string(400'000 + line)).append("(7): error\n");
        }
        time("expandIncludes", [&] { keep(expandIncludes(source)); });
        time("traceLog", [&] { keep(traceLog(log)); });
        (scale_ == 1 ? timeLayout<10>() : timeLayout<100>());
    }

    template <std::size_t length>
    void timeLayout() {
        struct Block {
            std::array<SpotLight, length> spots;
        };
        sizeIn(10, "spots");
        const support::Program program = Stage::program(
            std::string("layout(std140) uniform Block { ChiaroSpotLight spots[")
                .append(std::to_string(length))
                .append("]; };\nvoid main() { color.rgb = spots[int(position.x)].color; }"));
        time("checkLayout", [&] {
            gl::checkLayout<Block>(loader, program, "Block", {{"spots", &Block::spots}});
        });
    }

    void timeLighting() {
        support::hall::Lights hall = scene_.lights(sizeIn(1000, "lights"));
        const LightSet copy = hall.set;
        gl::Lighting lighting(loader);
        const Step update = [&] { lighting.update(hall.set, stage_.view(), {stage_.depth()}); };
        time("update, none changed", update);
        time("update, all moved", update, [&] { hall.applyMoves(); });
        time("update, another set", update, [&] { hall.set = copy; });
        const support::Program program =
            Stage::program("#include \"chiaro/scene.glsl\"\nvoid main() { color.r = "
                           "chiaro_lightCount(chiaro_lightsAt(position)); }");
        time("bind, attach, secondView", [&] {
            lighting.bind();
            lighting.attach(program);
            keep(lighting.secondView());
        });
    }

    /// Draws the scene for a shadow map or a probe.
    [[nodiscard]] auto drawWith(const support::Program& program) const {
        return [this, &program](const MapCamera& pass) {
            glUseProgram(program);
            glUniformMatrix4fv(program.uniform("toClip"), 1, GL_FALSE, &pass.viewProjection[0][0]);
            stage_.drawTriangles();
        };
    }

    void timeShadows() {
        LightSet lights = scene_.lights(sizeIn(25, "shadowed")).set;
        lights.add(DirectionalLight{.direction = {1, -2, 0.5f}});
        gl::Lighting lighting(loader);
        const support::Program depthOnly(placingShader, "#version 330 core\nvoid main() {}");
        gl::Shadows shadows(lighting, {.draw = drawWith(depthOnly), .caching = true});
        time("Shadows::enable each",
             [&] { std::ranges::for_each(lights.ids(), [&](LightId id) { shadows.enable(id); }); });
        const Step update = [&] { lighting.update(lights, stage_.view()); };
        time("update, all maps drawn", update, [&] { shadows.invalidate(); });
        time("update, all maps cached", update);
        time(
            "Shadows::invalidate",
            [&] {
                shadows.invalidate({{0, 0, 0}, {1, 1, 1}});
            },
            update);
        ShadowSnapshot maps;
        time("Shadows::snapshot", [&] { maps = shadows.snapshot(); });
        std::vector<Radiance> results(points_.size());
        sizeIn(1000, "points");
        time("shade with shadows", [&] { shade(lights, maps, material, points_, results); });
        timeAtPoints("shadowRounding", [&](const Surface& point) {
            return shadowRounding(lights, maps, material, point);
        });
    }

    void timeSky() {
        const auto height = static_cast<int>(std::sqrt(sizeIn(524'288, "pixels") / 2));
        std::vector<float> pixels(static_cast<std::size_t>(6 * height * height));
        support::hall::Sequence noise(1);
        std::ranges::generate(pixels, [&] { return noise.uniform(0, 4); });
        const gl::Lighting lighting(loader);
        gl::Sky sky(lighting);
        time("Sky::set, a gradient", [&] { sky.set(SkyGradient{}); });
        time("Sky::set, an image", [&] { sky.set(SkyImage{pixels, 2 * height, height}); });
        time("Sky::snapshot", [&] { sky_ = sky.snapshot(); });
    }

    void timeBounce() {
        const LightSet lights = scene_.lights(8).set;
        gl::Lighting lighting(loader);
        const support::Program capture(placingShader, R"(#version 330 core
            #include "chiaro/capture.glsl"
            in vec3 position;
            void main() { chiaro_capture(chiaro_material(), position); })");
        const auto probes = static_cast<int>(sizeIn(1600, "probes"));
        gl::Bounce bounce(lighting, {.draw = drawWith(capture),
                                     .bounds = {support::hall::room.low, support::hall::room.high},
                                     .probes = probes});
        const Step update = [&] { lighting.update(lights, stage_.view()); };
        time("update, capturing probes", update);
        time("Bounce::invalidate", [&] { bounce.invalidate({{0, 0, 0}, {1, 1, 1}}); });
        BounceSnapshot lit;
        time("Bounce::snapshot", [&] { lit = bounce.snapshot(); });
        timeAtPoints("indirect",
                     [&](const Surface& point) { return indirect(material, point, sky_, lit); });
    }

    void timeDeferred() {
        const std::vector<Material> table(sizeIn(1000, "materials"), material);
        gl::Lighting lighting(loader);
        gl::Deferred deferred(lighting);
        time("Deferred::setMaterials", [&] { deferred.setMaterials(table); });
    }

    static constexpr const char* placingShader = R"(#version 330 core
        uniform mat4 toClip;
        layout(location = 0) in vec3 vertex;
        out vec3 position;
        void main() { position = vertex; gl_Position = toClip * vec4(vertex, 1); })";

    const Scene& scene_;
    const Stage& stage_;
    int scale_;
    std::string size_;
    std::vector<Surface> points_;
    SkySnapshot sky_;
};

void run(const Settings& settings, Report& report) {
    const Scene scene = makeScene("mixed");
    Stage stage(scene.triangles, settings.size);
    stage.look(scene.poses[1].view(settings.size));
    const Calls usual(scene, stage, 1);
    const Calls large(scene, stage, 10);
    report.table("calls", {"call", "at a usual size of", "ms", "ten times, ms"});
    for (std::size_t i = 0; i < usual.timings.size(); ++i) {
        const auto& [call, size, milliseconds] = usual.timings[i];
        report.row({call, size, milliseconds, large.timings[i].milliseconds});
    }
}

const bool added = addSuite("calls", run);

} // namespace
} // namespace bench
