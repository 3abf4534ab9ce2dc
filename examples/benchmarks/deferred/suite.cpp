// The deferred suite: Chiaro's lighting pass against light volumes, and its deferred path against
// its forward one where every pixel is drawn four times.

#include "benchmarks/suite.hpp"
#include "benchmarks/deferred/light_volumes.hpp"
#include "benchmarks/timing.hpp"
#include "support/g_buffer_target.hpp"
#include "support/headless.hpp"
#include "support/likeness.hpp"

#include <cstring>

namespace bench {
namespace {

constexpr int overdraw = 4;

/// Light volumes take too long beyond this.
constexpr std::size_t mostLights = 16384;

constexpr std::array rejections{Rejection::BackFaces, Rejection::FrontFaces, Rejection::Stencil};

/// Milliseconds on the GPU, summed over the poses.
struct Times {
    double clears = 0; ///< Of colour and depth, which every path needs.
    double gBuffer = 0;
    double withEmission = 0; ///< The G-buffer, if every object writes the colour target too.
    double culling = 0;
    double lighting = 0;
    std::array<double, rejections.size()> volumes{};
    double forward = 0;
    double fragmentsPerPixel = 0;
};

/// Drawn in this order, triangles cover each pixel about once.
std::vector<Vertex> nearestFirst(const std::vector<Vertex>& vertices, glm::vec3 eye) {
    std::vector<std::array<Vertex, 3>> triangles(vertices.size() / 3);
    std::memcpy(triangles.data(), vertices.data(), vertices.size() * sizeof(Vertex));
    std::ranges::sort(triangles, {}, [eye](const std::array<Vertex, 3>& corners) {
        return std::max({glm::distance(corners[0].position, eye),
                         glm::distance(corners[1].position, eye),
                         glm::distance(corners[2].position, eye)});
    });
    std::vector<Vertex> sorted;
    for (const std::array<Vertex, 3>& corners : triangles) {
        sorted.insert(sorted.end(), corners.begin(), corners.end());
    }
    return sorted;
}

void requireAlike(const Image& image, const Image& reference, const std::string& what) {
    if (const support::Likeness found = support::likenessOf(image, reference);
        !found.isCloseEnough()) {
        throw std::runtime_error(what + ": " + std::to_string(found.differing) + " of " +
                                 std::to_string(found.shown) +
                                 " pixels differ from the forward path's");
    }
}

class Paths {
public:
    explicit Paths(const Settings& settings)
        : frames_(settings.frames), target_(settings.size, {GL_RGBA16F}) {
        lighting_.attach(forward_);
        deferred_.setMaterials({&support::hall::material, 1});
    }

    /// Adds one pose's times, after checking that all give one picture.
    void measure(const Stage& stage, const chiaro::LightSet& lights, Times& sums) {
        const chiaro::View& view = stage.view();
        const auto cull = [&](GLuint depth) {
            lighting_.update(lights, view, {depth});
            lighting_.bind();
        };
        const Step light = [&] {
            gBuffer_.bindForLighting();
            deferred_.light(view, gBuffer_.textures());
        };
        const Step clear = [this] {
            target_.bind();
            glDepthMask(GL_TRUE);
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        };
        const auto forward =
            timeFrames({clear, [&] { cull(0); }, [&] { drawLayers(stage, forward_); }}, frames_);
        sums.clears += forward[0].gpu;
        sums.forward += forward[2].gpu;
        clear();
        sums.fragmentsPerPixel += countFragments(stage);
        const Image reference = target_.read();

        sums.withEmission += timeFrames({clear, [&] { drawGBuffer(stage, true); }}, frames_)[1].gpu;
        const auto ours = timeFrames(
            {clear, [&] { drawGBuffer(stage, false); }, [&] { cull(target_.depth()); }, light},
            frames_);
        sums.gBuffer += ours[1].gpu;
        sums.culling += ours[2].gpu;
        sums.lighting += ours[3].gpu;
        requireAlike(target_.read(), reference, "deferred");

        // Half floats round at every light that is added, so the check has a target of its own.
        const LightVolumes exact(stage, lights, GL_RGBA32F);
        const LightVolumes volumes(stage, lights, GL_RGBA16F);
        for (std::size_t i = 0; i < rejections.size(); ++i) {
            exact.target().bind();
            glClear(GL_COLOR_BUFFER_BIT);
            exact.draw(gBuffer_.textures(), rejections[i]);
            requireAlike(exact.target().read(), reference, "light volumes");
            sums.volumes[i] +=
                timeFrames({[&] { volumes.draw(gBuffer_.textures(), rejections[i]); }}, frames_)[0]
                    .gpu;
        }
    }

private:
    /// With no pre-pass. Every layer passes the depth test.
    static void drawLayers(const Stage& stage, GLuint program) {
        glDepthFunc(GL_LEQUAL);
        glUseProgram(program);
        for (int layer = 0; layer < overdraw; ++layer) {
            stage.drawTriangles();
        }
    }

    void drawGBuffer(const Stage& stage, bool withEmission) const {
        gBuffer_.bind(withEmission);
        drawLayers(stage, writing_);
    }

    [[nodiscard]] double countFragments(const Stage& stage) const {
        const support::Query query;
        glBeginQuery(GL_SAMPLES_PASSED, query);
        drawLayers(stage, forward_);
        glEndQuery(GL_SAMPLES_PASSED);
        GLuint count = 0;
        glGetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
        return static_cast<double>(count) / target_.size().x / target_.size().y;
    }

    int frames_;
    support::Target target_;
    support::GBufferTarget gBuffer_{target_, false};
    chiaro::gl::Lighting lighting_{support::HeadlessContext::getProcAddress,
                                   {.models = {chiaro::Model::Pbr}, .plainLights = true}};
    chiaro::gl::Deferred deferred_{lighting_};
    support::Program forward_ = Stage::program(R"(
#include "chiaro/scene.glsl"
void main() {
    color = vec4(chiaro_color(material, chiaro_shadeScene(material, chiaro_surface(position, normal))), 1);
})",
                                               lighting_.features());
    support::Program writing_ = Stage::program(R"(
#include "chiaro/g_buffer.glsl"
layout(location = 1) out uvec4 words;
void main() {
    ChiaroPaint paint = chiaro_paint();
    paint.baseColor = vec3(material.alpha); // 1, but as unknown to the compiler as a texture is
    color = vec4(material.emission, 1);
    words = chiaro_packGBuffer(0, material.model, paint, chiaro_surface(position, normal, normal));
})");
};

void runScene(const Settings& settings, const std::string& name, Report& report) {
    const Scene scene = makeScene(name);
    Paths paths(settings);
    std::map<std::size_t, Times> times;
    for (std::size_t pose = 0; pose < scene.poses.size(); ++pose) {
        Stage stage(nearestFirst(scene.triangles, scene.poses[pose].eye), settings.size);
        stage.look(scene.poses[pose].view(settings.size));
        for (const std::size_t count : settings.lightCounts) {
            if (count <= mostLights) {
                support::hall::Lights lights = scene.lights(count);
                lights.animate(static_cast<float>(pose));
                paths.measure(stage, lights.set, times[count]);
            }
        }
    }

    const auto poses = static_cast<double>(scene.poses.size());
    report.table("Deferred, " + name + ": the lighting pass against light volumes, GPU ms",
                 {"lights", "culling", "lighting", "back faces", "front faces", "stencil",
                  "best / lighting"});
    for (const auto& [count, sum] : times) {
        report.row({std::to_string(count), sum.culling / poses, sum.lighting / poses,
                    sum.volumes[0] / poses, sum.volumes[1] / poses, sum.volumes[2] / poses,
                    std::ranges::min(sum.volumes) / sum.lighting});
    }
    report.table("Deferred, " + name + ": against forward with overdraw and no pre-pass, GPU ms",
                 {"lights", "overdraw", "clears", "forward", "G-buffer", "with emission",
                  "lighting", "speed-up"});
    for (const auto& [count, sum] : times) {
        report.row({std::to_string(count), sum.fragmentsPerPixel / poses, sum.clears / poses,
                    sum.forward / poses, sum.gBuffer / poses, sum.withEmission / poses,
                    sum.lighting / poses, sum.forward / (sum.gBuffer + sum.lighting)});
    }
}

void run(const Settings& settings, Report& report) {
    for (const std::string& name : settings.scenes) {
        runScene(settings, name, report);
    }
}

const bool added = addSuite("deferred", run);

} // namespace
} // namespace bench
