#include "rays/path_tracer.hpp"
#include "rays/world.hpp"
#include "support/close.hpp"
#include "support/data.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/indirect_kernel.hpp"
#include "viewer/files/open.hpp"

#include <chiaro/gl.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <numeric>

namespace chiaro::test {
namespace {

PaintedTriangles paintedFile(const std::string& path) {
    const viewer::Scene scene = viewer::openFile(path, 1, [](const std::string&, float) {});
    const Corners corners = cornersOf(scene);
    PaintedTriangles triangles;
    for (const viewer::Object& object : scene.objects) {
        const Material& material = scene.materials[object.material].lit;
        for (std::size_t i = 0; i < scene.meshes[object.mesh].indices.size(); ++i) {
            triangles.push_back({corners[triangles.size()], material.diffuse, material.emission});
        }
    }
    return triangles;
}

float sumOf(Vec3 color) {
    return color.r + color.g + color.b;
}

/// A camera with a field of about 60 degrees.
struct Shot {
    Vec3 eye;
    Vec3 target;

    [[nodiscard]] View view() const {
        return {glm::lookAt(eye, target, Vec3(0, 1, 0)),
                glm::perspective(1.0f, 1.0f, 0.1f, 100.0f),
                {0, 0, 256, 256}};
    }
};

class BounceAgainstPaths : public GpuTest {
protected:
    struct Agreement {
        float error;    ///< The mean absolute error over the mean true light.
        Vec3 meanRatio; ///< Of all our light to all the true light.
    };

    /// At the surfaces that some shots see, with a light's shadows on.
    Agreement compare(const PaintedTriangles& triangles, const PathTracer::Lights& lit, int probes,
                      const std::vector<Shot>& shots, int paths) {
        const PaintedScene scene(triangles);
        LightSet lights;
        gl::Shadows shadows(
            lighting,
            {.draw = [&](const gl::ShadowPass& pass) { scene.draw(pass); }, .caching = true});
        if (lit.sun != Vec3(0)) {
            shadows.enable(lights.add(DirectionalLight{.direction = -lit.toSun, .color = lit.sun}));
        }
        if (lit.lamp != Vec3(0)) {
            shadows.enable(lights.add(PointLight{.position = lit.lampPosition, .color = lit.lamp}));
        }
        const gl::Sky sky(lighting, lit.sky);
        const gl::Bounce bounce(lighting, scene.bounceOptions(probes));
        settle(lighting, bounce, lights, shots.front().view());

        const PathTracer tracer(triangles, lit);
        Random random(1);
        std::vector<LitPoint> points;
        std::vector<Vec3> truths;
        while (points.size() < 400) {
            const Shot& shot = shots[points.size() % shots.size()];
            const Vec3 way = glm::normalize(shot.target - shot.eye) + 0.6f * random.direction();
            if (const auto point = tracer.see(shot.eye, glm::normalize(way))) {
                points.push_back({.position = point->position,
                                  .normal = point->normal,
                                  .toEye = -glm::normalize(way)});
                truths.push_back(tracer.indirect(*point, paths, random));
            }
        }

        const std::vector<Vec3> ours = indirectOnGpu(lighting, points);
        Vec3 apart(0);
        Vec3 ourSum(0);
        Vec3 trueSum(0);
        std::vector<float> shares; // each point's error over its own true light
        for (std::size_t i = 0; i < points.size(); ++i) {
            shares.push_back(sumOf(glm::abs(ours[i] - truths[i])) /
                             std::max(sumOf(truths[i]), 1e-9f));
            apart += glm::abs(ours[i] - truths[i]);
            ourSum += ours[i];
            trueSum += truths[i];
        }
        const Agreement agreement{sumOf(apart) / sumOf(trueSum), ourSum / trueSum};
        RecordProperty("error", std::to_string(agreement.error));
        RecordProperty("ratio", std::to_string(agreement.meanRatio.g));
        std::ranges::sort(shares);
        RecordProperty("median share", std::to_string(shares[shares.size() / 2]));
        RecordProperty("mean share", std::to_string(std::reduce(shares.begin(), shares.end()) /
                                                    static_cast<float>(shares.size())));
        return agreement;
    }

    gl::Lighting lighting{loader};
};

TEST_F(BounceAgainstPaths, CornellBox) {
    const auto path = dataFile("obj/CornellBox-Original.obj");
    if (!path) {
        GTEST_SKIP() << noData;
    }
    EXPECT_LT(compare(paintedFile(*path), {}, 2048, {{{0, 1, 2.9f}, {0, 1, 0}}}, 512).error, 0.15f);
}

TEST_F(BounceAgainstPaths, SponzaUnderSunAndSky) {
    const auto path = dataFile("obj/sponza.obj");
    if (!path) {
        GTEST_SKIP() << noData;
    }
    const PathTracer::Lights day{
        .sky = {}, .toSun = glm::normalize(Vec3(0.3f, 1, 0.25f)), .sun = Vec3(2.5f, 2.3f, 2)};
    const std::vector<Shot> shots{{{-11, 2, 0}, {0, 4, 0}},
                                  {{10, 7, 0}, {0, 5, 0}},
                                  {{-10, 1.7f, 5}, {5, 1.7f, 3}},
                                  {{9, 8, -5}, {-5, 8, -3}}};
    EXPECT_LT(compare(paintedFile(*path), day, 2048, shots, 1024).error, 0.25f);
}

TEST_F(BounceAgainstPaths, ALampInAColouredRoom) {
    PaintedTriangles room;
    addBox(room, {{-3, 0, -2}, {3, 3, 2}}, Vec3(0.7f));
    addBox(room, {{-2.9f, 0, -2}, {-2.8f, 3, 2}}, {0.8f, 0.15f, 0.1f});
    addBox(room, {{0, 0, -1.2f}, {1, 1.3f, -0.2f}}, {0.2f, 0.7f, 0.3f});
    const Agreement agreement = compare(room, {.lampPosition = {-1, 2, 0.5f}, .lamp = Vec3(2)}, 512,
                                        {{{2.5f, 1.6f, 1.5f}, {-1, 1, -1}}}, 256);
    EXPECT_LT(agreement.error, 0.15f);
    EXPECT_TRUE(isClose(agreement.meanRatio, Vec3(1), {0.08f}));
}

} // namespace
} // namespace chiaro::test
