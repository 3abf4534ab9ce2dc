#pragma once

#include "benchmarks/stage.hpp"
#include "benchmarks/suite.hpp"
#include "benchmarks/timing.hpp"
#include "support/headless.hpp"

#include <chiaro/gl/lighting.hpp>

namespace bench {

/// The hall with 8 lights, to which the sky and bounce suites add their part.
struct LitHall {
    explicit LitHall(const Settings& settings)
        : stage(scene.triangles, settings.size), frames(settings.frames) {}

    /// GPU milliseconds with the features that `lighting` has now: the mean of the three poses.
    [[nodiscard]] double timeShading() {
        const support::Program program = Stage::program(R"(
            #include "chiaro/scene.glsl"
            void main() {
                ChiaroSurface surface = chiaro_surface(position, normal);
                color = vec4(chiaro_color(material, chiaro_shadeScene(material, surface)), 1);
            })",
                                                        lighting.features());
        lighting.attach(program);
        double sum = 0;
        for (const support::hall::Pose& pose : scene.poses) {
            stage.look(pose.view(stage.size()));
            lighting.update(lights.set, stage.view());
            lighting.bind();
            sum += timeFrames({[&] { stage.shade(program); }}, frames).front().gpu;
        }
        return sum / static_cast<double>(scene.poses.size());
    }

    Scene scene = makeScene("hall");
    Stage stage;
    int frames;
    support::hall::Lights lights{8};
    chiaro::gl::Lighting lighting{support::HeadlessContext::getProcAddress,
                                  {.models = {chiaro::Model::Pbr}}};
};

} // namespace bench
