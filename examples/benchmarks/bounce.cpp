// The bounce suite: what 2,048 probes cost to fill, to keep up with moving lights, and to sample.

#include "benchmarks/indirect.hpp"

#include <chiaro/gl/bounce.hpp>
#include <chiaro/gl/sky.hpp>

namespace bench {
namespace {

constexpr int framesToFollow = 30;

/// The total difference between the indirect light of two states, as a share of the second's.
double difference(const chiaro::BounceSnapshot& state, const chiaro::BounceSnapshot& reference,
                  const std::vector<chiaro::Surface>& surfaces) {
    double apart = 0;
    double total = 0;
    for (std::size_t i = 0; i < surfaces.size(); i += 97) {
        const glm::vec3 wanted = indirect(support::hall::material, surfaces[i], {}, reference);
        apart += glm::distance(indirect(support::hall::material, surfaces[i], {}, state), wanted);
        total += glm::length(wanted);
    }
    return apart / total;
}

void run(const Settings& settings, Report& report) {
    LitHall hall(settings);
    const double plain = hall.timeShading();

    const support::Program capture(R"(#version 330 core
        uniform mat4 toClip;
        layout(location = 0) in vec3 vertex;
        out vec3 position;
        void main() { position = vertex; gl_Position = toClip * vec4(vertex, 1); })",
                                   R"(#version 330 core
        #include "chiaro/capture.glsl"
        uniform vec3 albedo;
        in vec3 position;
        void main() {
            ChiaroMaterial material = chiaro_material();
            material.diffuse = albedo;
            chiaro_capture(material, position);
        })",
                                   hall.lighting.features());
    const auto draw = [&](const chiaro::gl::BouncePass& pass) {
        glUseProgram(capture);
        glUniform3fv(capture.uniform("albedo"), 1, &support::hall::material.diffuse.x);
        glUniformMatrix4fv(capture.uniform("toClip"), 1, GL_FALSE, &pass.viewProjection[0][0]);
        hall.stage.drawTriangles();
    };
    // The hall is so flat that this asks for the first lattice of 2,048 probes or more.
    const chiaro::Bounds bounds{support::hall::room.low, support::hall::room.high};
    int probes = 2048;
    while (chiaro::fitProbes(bounds, probes).size() < 2048) {
        ++probes;
    }
    chiaro::gl::Bounce bounce(hall.lighting, {.draw = draw, .bounds = bounds, .probes = probes});

    const auto update = [&] { hall.lighting.update(hall.lights.set, hall.stage.view()); };
    const auto settle = [&] {
        do {
            update();
        } while (!bounce.progress().settled);
    };
    const StepTime filling = timeFrames({update}, std::min(settings.frames, 100)).front();
    bounce.setBudget({.captures = probes});
    settle();
    bounce.setBudget({});

    float time = 0;
    const auto move = [&] { hall.lights.animate(time += 0.02f); };
    const StepTime following = timeFrames({move, update}, settings.frames).back();
    report.table("Bounce: Lighting::update in the hall with 8 lights",
                 {"frame", "probes", "CPU ms", "GPU ms"});
    const auto count = static_cast<double>(bounce.lattice().size());
    report.row({"capturing", count, filling.cpu, filling.gpu});
    report.row({"lights moving", count, following.cpu, following.gpu});

    // Every light jumps to another place and colour.
    const chiaro::BounceSnapshot before = bounce.snapshot();
    const support::hall::Lights nearby =
        std::exchange(hall.lights, support::hall::Lights(8, {{0, 1, -30}, {39, 5, 30}}, 100, 0));
    for (int frame = 0; frame < framesToFollow; ++frame) {
        update();
    }
    const chiaro::BounceSnapshot followed = bounce.snapshot();
    for (int frame = 0; frame < 3 * framesToFollow; ++frame) {
        update();
    }
    const chiaro::BounceSnapshot settled = bounce.snapshot();
    const std::vector<chiaro::Surface> surfaces = hall.stage.surfaces();
    report.table("Bounce: distance from the final light after all lights jump",
                 {"at once %", "after 30 frames %"});
    report.row({100 * difference(before, settled, surfaces),
                100 * difference(followed, settled, surfaces)});
    hall.lights = nearby;

    report.table("Bounce: shading the hall with 8 lights",
                 {"parts", "without ms", "with ms", "added %"});
    const auto addRow = [&](const char* parts) {
        const double lit = hall.timeShading();
        report.row({parts, plain, lit, 100 * (lit / plain - 1)});
    };
    addRow("bounce");
    const chiaro::gl::Sky sky(hall.lighting);
    addRow("bounce and sky");
}

const bool added = addSuite("bounce", run);

} // namespace
} // namespace bench
