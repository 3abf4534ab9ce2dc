#include "support/allocations.hpp"
#include "support/close.hpp"
#include "support/data.hpp"
#include "support/errors.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/hostile.hpp"
#include "support/gpu/indirect_kernel.hpp"
#include "support/gpu/limited_driver.hpp"
#include "support/lights.hpp"
#include "support/random.hpp"
#include "support/skies.hpp"

#include <chiaro/gl/sky.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

class SkyTest : public GpuTest {
protected:
    gl::Lighting lighting{loader};
};

/// Half floats, which some drivers round down.
constexpr Tolerance stored{.relative = 2e-3f, .absolute = 1e-6f};

/// Smooth, and different every way.
Vec3 rainbow(Vec3 direction) {
    return 1.0f + 0.9f * direction;
}

/// A sun of one pixel in a dim sky.
Panorama sunny(int width, std::size_t sunPixel) {
    Panorama sky(width, [](Vec3) { return Vec3(0.01f); });
    std::fill_n(sky.pixels.begin() + static_cast<std::ptrdiff_t>(3 * sunPixel), 3, 1e5f);
    return sky;
}

float largest(Vec3 value) {
    return std::max({value.x, value.y, value.z});
}

TEST_F(SkyTest, WhiteFurnace) {
    std::vector<LitPoint> points;
    for (const Vec3 normal : spiral(60)) {
        for (const float roughness : {0.0f, 0.1f, 0.3f, 0.55f, 0.8f, 1.0f}) {
            for (const float metallic : {0.0f, 0.5f, 1.0f}) {
                points.push_back({.material = {.model = Model::Pbr,
                                               .metallic = metallic,
                                               .roughness = roughness,
                                               .diffuse = {1, 1, 1}},
                                  .normal = normal,
                                  .toEye = {0, 0, 1}});
            }
        }
    }
    const Panorama white(128, [](Vec3) { return Vec3(1); });
    gl::Sky sky(lighting);
    for (const SkySource& source : {SkySource(Vec3(1)), SkySource(white.image())}) {
        sky.set(source);
        for (const Vec3 term : indirectOnGpu(lighting, points)) {
            ASSERT_TRUE(isClose(term, Vec3(1), stored));
        }
    }
}

TEST_F(SkyTest, AGradientGivesItsClosedForm) {
    gl::Sky sky(lighting, SkyGradient{.sky = {3, 2, 0}, .ground = {1, 0, 1}});
    sky.setIntensity(2);
    const SkySnapshot snapshot = sky.snapshot();
    const Vec3 mean(4, 2, 1);
    const Vec3 slope(2, 2, -1);
    for (const Vec3 way : spiral(300)) {
        ASSERT_TRUE(isClose(skyRadiance(snapshot, way), mean + slope * way.y, {0, 0.06f}));
        ASSERT_TRUE(isClose(skyDiffuse(snapshot, way), mean + slope * way.y / 1.5f, {0, 0.02f}));
    }
    sky.set(SkyGradient{.sky = {0, 0, 0}, .ground = {0, 0, 0}, .horizon = Vec3(1.5f)});
    EXPECT_TRUE(isClose(skyDiffuse(sky.snapshot(), {0, 1, 0}), Vec3(1), {0.02f}));
}

TEST_F(SkyTest, PanoramasAndCubesFaceTheDocumentedWay) {
    const Panorama panorama(128, rainbow);
    constexpr int size = 32;
    std::array<std::vector<float>, 6> faces;
    for (int pixel = 0; pixel < size * size; ++pixel) {
        const auto [s, t] =
            std::pair{(static_cast<float>(pixel % size) + 0.5f) * 2 / size - 1,
                      (std::floor(static_cast<float>(pixel) / size) + 0.5f) * 2 / size - 1};
        // Table 3.19 of the OpenGL 3.3 specification.
        const std::array<Vec3, 6> ways{
            {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
        for (std::size_t face = 0; face < 6; ++face) {
            const Vec3 color = rainbow(glm::normalize(ways.at(face)));
            faces.at(face).insert(faces.at(face).end(), {color.r, color.g, color.b, 1});
        }
    }
    const SkyCube cube{{faces[0], faces[1], faces[2], faces[3], faces[4], faces[5]}, size, 4};
    const Mat3 turn(glm::rotate(glm::mat4(1), 1.0f, glm::vec3(1, 2, 3)));

    gl::Sky sky(lighting);
    sky.setRotation(turn);
    for (const SkySource& source : {SkySource(panorama.image()), SkySource(cube)}) {
        sky.set(source);
        const SkySnapshot snapshot = sky.snapshot();
        for (const Vec3 way : spiral(1000)) {
            ASSERT_TRUE(isClose(skyRadiance(snapshot, turn * way), rainbow(way), {0, 0.01f}));
            ASSERT_TRUE(isClose(skyDiffuse(snapshot, turn * way), rainbow(way / 1.5f), {0, 0.01f}));
        }
    }
}

TEST_F(SkyTest, ASunLeavesNoRingingAndNoFireflies) {
    const Panorama panorama = sunny(256, 256 * 37 + 201);
    const Vec3 sun(panorama.rays[256 * 37 + 201]);
    const SkySnapshot snapshot = gl::Sky(lighting, panorama.image()).snapshot();
    for (const float roughness : {0.25f, 0.5f, 0.75f}) {
        const float alphaSquared = std::pow(roughness, 4.0f);
        const auto lobe = [alphaSquared](float cosine) {
            return std::max(cosine, 0.0f) /
                   std::pow((1 + cosine) / 2 * (alphaSquared - 1) + 1, 2.0f);
        };
        const float total = 100 * Panorama(256, [](Vec3) {
                                      return Vec3(0.01f);
                                  }).integrate([&](Vec3 ray) {
                                        return lobe(ray.x);
                                    }).x;
        const float power = 1e5f * panorama.rays[256 * 37 + 201].w;
        for (const Vec3 way : spiral(20000)) {
            const float expected = 0.01f + power * lobe(glm::dot(way, sun)) / total;
            const float crease = 0.03f * power * lobe(0.5f) / total + 1e-4f;
            ASSERT_TRUE(
                isClose(skyRadiance(snapshot, way, roughness).x, expected, {0.2f, 3 * crease}))
                << "roughness " << roughness << ", cosine " << glm::dot(way, sun);
        }
    }
    for (const Vec3 normal : spiral(5000)) {
        if (glm::dot(normal, sun) < -0.1f) {
            ASSERT_TRUE(isClose(skyDiffuse(snapshot, normal), Vec3(0.01f), {0.01f}));
        }
    }
}

TEST_F(SkyTest, ASunOnAFoldOrAPoleKeepsItsEnergyAndLeavesNoSeam) {
    gl::Sky sky(lighting);
    // Not the top row: between pixels the sky is linear, which gives that row 13/12 of its area.
    for (const std::size_t pixel :
         {128 * 32 + 64, 128 * 20 + 64, 128 * 32 + 96, 128 * 32, 128 + 5}) {
        const Panorama panorama = sunny(128, pixel);
        const Vec3 sun(panorama.rays[pixel]);
        sky.set(panorama.image());
        const SkySnapshot snapshot = sky.snapshot();
        EXPECT_TRUE(isClose(skyDiffuse(snapshot, sun), panorama.diffuse(sun), {0.05f})) << pixel;

        for (float roughness = 0; roughness <= 1; roughness += 0.125f) {
            for (const Vec3 way : spiral(200)) {
                for (const Vec3 across : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
                    const Vec3 onFold = way * (1.0f - across);
                    ASSERT_TRUE(isClose(skyRadiance(snapshot, onFold + 1e-9f * across, roughness),
                                        skyRadiance(snapshot, onFold - 1e-9f * across, roughness),
                                        {0.01f, 1e-3f}))
                        << pixel << ", roughness " << roughness;
                }
            }
        }
    }
}

TEST_F(SkyTest, DiffuseLightOfRealSkiesMatchesTheirIntegral) {
    const std::array<std::pair<const char*, Vec3>, 2> files{
        {{"sky/venice_sunset_1k.hdr", {0.5110f, 0.4823f, 0.6131f}},
         {"sky/rooitou_park_1k.hdr", {0.7543f, 0.7695f, 0.6227f}}}};
    for (const auto& [name, mean] : files) {
        const auto path = dataFile(name);
        if (!path) {
            GTEST_SKIP() << noData;
        }
        const Panorama panorama(*path);
        ASSERT_TRUE(isClose(panorama.mean(), mean, {1e-3f}));
        const SkySnapshot snapshot = gl::Sky(lighting, panorama.image()).snapshot();

        // The worst normals are those on which the sun is just setting.
        const auto brightest = std::ranges::max_element(panorama.pixels) - panorama.pixels.begin();
        const Vec3 sun(panorama.rays[static_cast<std::size_t>(brightest / 3)]);
        float worst = 0;
        for (const Vec3 way : spiral(150)) {
            for (const Vec3 normal : {way, glm::normalize(glm::cross(way, sun))}) {
                const Vec3 error = skyDiffuse(snapshot, normal) - panorama.diffuse(normal);
                worst = std::max(worst, largest(glm::abs(error) / mean));
            }
        }
        EXPECT_LT(worst, 0.05f) << name;
        RecordProperty(name, std::to_string(worst));

        const std::vector<Vec3> ways = spiral(400000);
        for (const float roughness : {0.0f, 0.125f, 0.25f, 0.5f, 1.0f}) {
            glm::dvec3 sum(0);
            for (const Vec3 way : ways) {
                sum += skyRadiance(snapshot, way, roughness);
            }
            EXPECT_TRUE(isClose(Vec3(sum / 400000.0), mean, {0.03f})) << name << " " << roughness;
        }
    }
}

TEST_F(SkyTest, TheCpuTwinAgreesForEveryModel) {
    const Panorama panorama(128, [](Vec3 way) { return 2.0f + glm::sin(5.0f * way); });
    gl::Sky sky(lighting, panorama.image());
    sky.setRotation(Mat3(glm::rotate(glm::mat4(1), 2.0f, glm::vec3(3, 1, 1))));
    sky.setIntensity(3);

    Random random(7);
    std::vector<LitPoint> points;
    for (std::size_t i = 0; i < 5000; ++i) {
        points.push_back({.material = random.material(allModels.at(i % allModels.size())),
                          .normal = random.direction(),
                          .toEye = random.direction()});
        points.back().material.occlusion = random.uniform();
    }
    const SkySnapshot snapshot = sky.snapshot();
    const std::vector<Vec3> terms = indirectOnGpu(lighting.secondView(), points);
    for (std::size_t i = 0; i < points.size(); ++i) {
        ASSERT_TRUE(
            isClose(terms[i], indirect(points[i].material, points[i].surface(), snapshot), stored))
            << i;
    }
}

TEST_F(SkyTest, AnyUnitsWillDo) {
    gl::Sky sky(lighting);
    for (const float level : {0.0f, 1e-9f, 1e12f}) {
        const std::vector<float> pixel{level, level / 2, -level};
        sky.set(SkyImage{pixel, 1, 1});
        EXPECT_TRUE(isClose(indirectOnGpu(lighting, {{}})[0], Vec3(level, level / 2, 0),
                            {stored.relative, 0}));
    }
}

TEST_F(SkyTest, IsAFeatureOnlyWhileItExists) {
    const Kernel<Vec4> plain(R"(
        #include "chiaro/scene.glsl"
        struct Input { vec4 v; };
        void run(Input i) { result[0].rgb = chiaro_sceneAmbient(); })");
    {
        const gl::Sky sky(lighting);
        EXPECT_TRUE(lighting.features().sky);
        EXPECT_THAT([&] { lighting.attach(plain.program()); }, failsWith("features"));
    }
    EXPECT_THAT([&] { const gl::Sky bad(lighting, Vec3(-1)); }, failsWith("color"));
    EXPECT_FALSE(lighting.features().sky);
    EXPECT_EQ(indirectOnGpu(lighting, {{}})[0], Vec3(0));
}

TEST_F(SkyTest, BadInputChangesNothing) {
    gl::Sky sky(lighting, Vec3(2));
    const std::vector<float> nan{1, NAN, 1};
    EXPECT_THAT([&] { sky.set(SkyImage{nan, 1, 1}); }, failsWith("SkyImage.pixels"));
    EXPECT_THAT([&] { sky.set(SkyGradient{.ground = Vec3(-1)}); }, failsWith("ground"));
    EXPECT_THAT([&] { sky.setIntensity(NAN); }, failsWith("intensity"));
    EXPECT_THAT([&] { sky.setRotation(Mat3(2)); }, failsWith("rotation"));
    EXPECT_TRUE(isClose(indirectOnGpu(lighting, {{}})[0], Vec3(2), stored));
}

TEST_F(SkyTest, FitsTheLowestLimitsOfGl33) {
    const gl::Lighting bare(bareGl33);
    gl::Sky sky(bare, Panorama(1024, rainbow).image());
    const std::vector<float> wide(3 * 2048, 1);
    EXPECT_THAT([&] { sky.set(SkyImage{wide, 2048, 1}); }, failsWith("width", "1024"));
    EXPECT_TRUE(isClose(indirectOnGpu(bare, {{}})[0], rainbow({0, 0, 1 / 1.5f}), {0.01f}));
}

TEST_F(SkyTest, AChangingGradientAllocatesNothingAndNeverWaits) {
    gl::Lighting watched(watchedGl);
    gl::Sky sky(watched);
    const LightSet lights;
    const auto frame = [&] {
        sky.set(SkyGradient{.sky = {1, 2, 3}});
        sky.setIntensity(2);
        sky.setRotation(Mat3(1));
        watched.update(lights, {});
        watched.bind();
    };
    frame();
    const SteadyFrames steady;
    EXPECT_EQ(allocationsIn(frame), 0);
}

TEST_F(SkyTest, HostileStateIsHarmlessAndKept) {
    const Panorama panorama(64, rainbow);
    const SkySnapshot calm = gl::Sky(lighting, panorama.image()).snapshot();

    const HostileState hostile;
    const auto before = glState();
    gl::Sky sky(lighting);
    sky.set(panorama.image());
    sky.setIntensity(2);
    EXPECT_TRUE(sky.snapshot().atlas.texels == calm.atlas.texels);
    EXPECT_EQ(glState(), before);
}

} // namespace
} // namespace chiaro::test
