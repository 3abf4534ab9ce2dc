// What shadows look like.

#include "support/cameras.hpp"
#include "support/close.hpp"
#include "support/gpu/shadow_test.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <gmock/gmock.h>

namespace chiaro::test {
namespace {

using testing::Each;
using testing::FloatNear;

constexpr std::array allEdges{ShadowEdge::Filtered, ShadowEdge::Hard, ShadowEdge::ContactHardening};
const DirectionalLight overhead{.direction = {0, -1, 0}};
const Bounds ground{{-50, -1, -50}, {50, 0, 50}};
const View nearOrigin = viewFrom({0, 2, 3}, {0, 0, 0});

const auto lit = Each(FloatNear(1, 1e-5f));
const auto dark = Each(FloatNear(0, 1e-5f));

Bounds plateAt(Vec3 center, float half) {
    return {center - Vec3(half, 0, half), center + Vec3(half, 0, half)};
}

/// A point to shade, laid out for std140.
struct Shaded {
    Material material;
    alignas(16) Vec3 position;
    float baked = 1;
    alignas(16) Vec3 normal{0, 1, 0};
};

class Shadows : public ShadowTest {
protected:
    /// Along x across the origin, the length over which the first light's shadow is partial.
    float penumbraWidth() {
        constexpr int count = 2000;
        std::vector<Vec3> line;
        line.reserve(count);
        for (int i = 0; i < count; ++i) {
            line.emplace_back(static_cast<float>(i) / count - 0.5f, 0, 0);
        }
        const std::vector<float> values = visibility(line);
        EXPECT_NEAR(values.front(), 1, 1e-5f);
        EXPECT_NEAR(values.back(), 0, 1e-5f);
        return static_cast<float>(std::ranges::count_if(
                   values, [](float value) { return value > 1e-3f && value < 0.999f; })) /
               count;
    }

    /// `chiaro_shadeScene`'s diffuse and transmission terms and colour.
    std::vector<Result> shadeOnGpu(const std::vector<Shaded>& points) {
        const Kernel<Shaded> kernel(R"(
            #include "chiaro/scene.glsl"
            struct Input { ChiaroMaterial material; vec3 position; float baked; vec3 normal; };
            void run(Input i) {
                ChiaroSurface surface = chiaro_surface(i.position, i.normal, i.normal);
                ChiaroRadiance radiance = chiaro_shadeScene(i.material, surface, i.baked);
                result[0].xyz = radiance.diffuse;
                result[1].xyz = radiance.transmission;
                result[2].xyz = chiaro_color(i.material, radiance);
            })",
                                    lighting.features());
        lighting.attach(kernel.program());
        lighting.bind();
        return kernel.run(points);
    }
};

TEST_F(Shadows, OverheadSunShadowsTheOrigin) {
    still.set(cornersOf({ground, plateAt({0, 1, 0}, 0.3f)}));
    add(overhead);
    update(nearOrigin);
    EXPECT_EQ(visibility(Vec3(0, 0, 0)), 0);
    EXPECT_EQ(visibility(Vec3(0.5f, 0, 0)), 1);
    EXPECT_EQ(visibility(Vec3(0, 1, 0)), 1);
}

TEST_F(Shadows, ACasterFarOffScreenShadowsTheGroundFromEveryView) {
    add(overhead);
    Random random(1);
    for (int kind = 0; kind < cameraKindCount; ++kind) {
        const View view = randomView(random, static_cast<CameraKind>(kind), Vec3(0), 20);
        for (const float depth : {1.f, 19.f}) {
            const Vec3 point = pointInView(view, {0.8f, -0.8f}, depth);
            const Bounds plate = plateAt(point + Vec3(0, 200, 0), 1e3f);
            still.set(cornersOf({plate, plateAt(point, 1e3f)}));
            update(view);
            EXPECT_EQ(visibility(point), 0) << "camera " << kind;
            EXPECT_TRUE(passes.front().bounds.overlaps(plate));
            still.set(cornersOf({plateAt(point, 1e3f)}));
            update(view);
            EXPECT_EQ(visibility(point), 1) << "camera " << kind;
        }
    }
}

TEST_F(Shadows, NoSlopeShadowsItselfAtAnyScaleOrFarFromTheOrigin) {
    Random random(2);
    for (const auto& [scale, offset] :
         {std::pair{1e-3f, 0.f}, {1.f, 0.f}, {1e3f, 0.f}, {1.f, 1e4f}}) {
        for (int round = 0; round < 18; ++round) {
            const Vec3 center(offset);
            const Vec3 normal = random.direction();
            const Mat3 axes = Mat3(glm::transpose(detail::lightBasis(-normal))) * scale;
            still.set({center + axes * Vec3(-30, -30, 0), center + axes * Vec3(60, -30, 0),
                       center + axes * Vec3(-30, 60, 0)});
            const Vec3 toLight = axes * Vec3(4, 1, random.logUniform(0.3f, 10));
            const std::array<Light, 3> kinds{
                DirectionalLight{.direction = -toLight}, PointLight{.position = center + toLight},
                SpotLight{
                    .position = center + toLight, .range = 20 * scale, .direction = -toLight}};
            lights.clear();
            add(kinds.at(round % 3), {.edge = allEdges.at(round / 3 % 3),
                                      .sourceRadius = round % 3 == 0 ? 0.01f : 0.03f * scale});
            update(viewFrom(center + axes * Vec3(1, 2, 3), center, 100 * scale));
            ASSERT_THAT(visibility(patchOf(center, axes[0], axes[1], 30)), lit)
                << "scale " << scale << ", offset " << offset << ", round " << round;
        }
    }
}

TEST_F(Shadows, ReachTheFootOfTheirCasterAtAnyScale) {
    for (const float scale : {1e-3f, 1.f, 1e3f}) {
        still.set(cornersOf({{ground.low * scale, ground.high * scale},
                             {Vec3(-0.3f, 0, -1) * scale, Vec3(0, 1, 1) * scale}}));
        for (const Light& light : {Light{DirectionalLight{.direction = {1, -1, 0.2f}}},
                                   Light{PointLight{.position = Vec3(-2, 2, 0) * scale}}}) {
            for (const ShadowEdge edge : allEdges) {
                lights.clear();
                add(light, {.edge = edge});
                update(viewFrom(Vec3(1, 1, 1) * scale, Vec3(0), 100 * scale, {640, 480}));
                EXPECT_THAT(visibility(patchOf(Vec3(0.05f, 0, 0) * scale, Vec3(0.05f, 0, 0) * scale,
                                               Vec3(0, 0, 0.3f) * scale, 20)),
                            dark);
            }
        }
    }
}

TEST_F(Shadows, CubeFacesMeetWithNoSeam) {
    const Bounds room{Vec3(-3), Vec3(3)};
    std::vector<Vec3> seams;
    for (int corner = 0; corner < 8; ++corner) {
        for (const Vec3 along : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
            const Vec3 end = room.corner(corner);
            const Vec3 inward = -end * Vec3(along.z, along.x, along.y) * 0.01f;
            std::ranges::copy(
                patchOf(end - end * along * 0.5f + inward, end * along * 0.5f, inward, 12),
                std::back_inserter(seams));
        }
    }
    for (const ShadowEdge edge : allEdges) {
        lights.clear();
        add(PointLight{.range = 10}, {.edge = edge, .sourceRadius = 0.2f});
        still.set(cornersOf({room}));
        update(viewFrom({0, 1, 12}, Vec3(0)));
        EXPECT_THAT(visibility(seams), lit);
        still.set(cornersOf({room, {Vec3(-1), Vec3(1)}}));
        update(viewFrom({0, 1, 12}, Vec3(0)));
        EXPECT_THAT(visibility(seams), dark);
    }
}

TEST_F(Shadows, SpotsCastToTheEdgeOfAnyCone) {
    const Vec3 axis = glm::normalize(Vec3(1, -2, 0.5f));
    const Mat3 axes = glm::transpose(detail::lightBasis(axis));
    for (const float degrees : {0.5f, 30.f, 54.f, 56.f, 90.f, 135.f, 180.f}) {
        std::vector<Vec3> rim;
        for (float turn = 0; turn < 6.3f; turn += 0.1f) {
            const float angle = glm::radians(degrees * 0.99f);
            rim.push_back(
                axes *
                Vec3(std::sin(angle) * Vec2(std::cos(turn), std::sin(turn)), -std::cos(angle)) *
                3.f);
        }
        lights.clear();
        add(SpotLight{.range = 5, .direction = axis, .cutoff = glm::radians(degrees)});
        still.set(cornersOf({{Vec3(-1), Vec3(1)}}));
        EXPECT_EQ(update(viewFrom({0, 1, 12}, Vec3(0))) == 1, degrees < 55);
        EXPECT_THAT(visibility(rim), dark) << degrees;
        still.set(cornersOf({{Vec3(-4), Vec3(4)}}));
        update(viewFrom({0, 1, 12}, Vec3(0)));
        EXPECT_THAT(visibility(rim), lit) << degrees;
    }
}

TEST_F(Shadows, ALampFarFromTheViewCastsAsANearOneDoes) {
    const LightId lamp = add(SpotLight{});
    View fromTheSide = nearOrigin;
    fromTheSide.projection = glm::ortho(-3.f, 3.f, -3.f, 3.f, 0.f, 10.f);
    const View shallow = viewFrom({0, 2, 3}, Vec3(0), 10, {1280, 720});
    View atTheLamp = viewFrom({0, 1, 4}, {0, 3, 0}, 1, {640, 480}); // which sees the ground too
    atTheLamp.projection = glm::infinitePerspective(2.5f, 4.f / 3, 0.1f);
    const auto check = [&](const Light& light, const View& view, float height) {
        lights.set(lamp, light);
        const Bounds high = plateAt({0, 0.99f * height, 0}, 0.004f);
        for (const Bounds& plate : {plateAt({0, 0.5f, 0}, 0.5f), high}) {
            still.set(cornersOf({ground, plate}));
            update(view);
            EXPECT_THAT(visibility(patchOf(Vec3(0), {0.3f, 0, 0}, {0, 0, 0.3f}, 5)), dark);
            EXPECT_THAT(visibility(patchOf({2, 0, 0}, {1, 0, 0}, {0, 0, 1}, 20)), lit);
            EXPECT_TRUE(passes.back().bounds.overlaps(plate) || passes.size() > 1);
        }
    };
    for (const float height : {10.f, 100.f, 1000.f, 10'000.f}) {
        SCOPED_TRACE(height);
        const SpotLight beam{
            .position = {0, height, 0}, .direction = {0, -1, 0}, .cutoff = 5 / height};
        for (const View& view : {nearOrigin, fromTheSide}) {
            check(beam, view, height);
        }
        if (height > 10) {
            check(PointLight{.position = beam.position}, shallow, height);
            check(beam, atTheLamp, height);
        }
    }
}

TEST_F(Shadows, ADeepOrthographicViewKeepsSmallCasters) {
    add(DirectionalLight{.direction = {0, -1, 0}});
    const auto check = [&](Vec3 place, float pulledBack, float nearest) {
        SCOPED_TRACE(pulledBack);
        still.set(cornersOf({plateAt(place, 50), plateAt(place + Vec3(0, 0.5f, 0), 0.25f)}));
        View view = viewFrom(place + pulledBack * Vec3(0.48f, 0.6f, 0.64f), place, 1, {1280, 720});
        view.projection = glm::ortho(-8.f, 8.f, -4.5f, 4.5f, nearest, nearest + 20'000);
        update(view);
        EXPECT_THAT(visibility(patchOf(place, {0.1f, 0, 0}, {0, 0, 0.1f}, 5)), dark);
        EXPECT_THAT(visibility(patchOf(place + Vec3(2, 0, 0), {1, 0, 0}, {0, 0, 1}, 20)), lit);
    };
    check(Vec3(0), 1, -10'000);
    check({700, 0, -300}, 10'000, 0); // on the ground, however far the eye is
    check({0, 900, 0}, 30, 0);        // near the eye, however far the ground is
}

TEST_F(Shadows, ClearanceLetsALampOutOfItsBulb) {
    still.set(cornersOf({ground, {{-0.1f, 0.9f, -0.1f}, {0.1f, 1.1f, 0.1f}}}));
    const LightId lamp = add(PointLight{.position = {0, 1, 0}});
    update(nearOrigin);
    EXPECT_EQ(visibility(Vec3(0)), 0);
    shadows.enable(lamp, {.clearance = 0.11f});
    update(nearOrigin);
    EXPECT_EQ(visibility(Vec3(0)), 1);
}

TEST_F(Shadows, HardEdgesAreOneTexelWideAndFilteredOnesTwo) {
    still.set(cornersOf({ground, plateAt({5, 1, 0}, 5)}));
    const LightId sun = add(overhead);
    for (const auto& [edge, texels] :
         {std::pair{ShadowEdge::Hard, 1.f}, {ShadowEdge::Filtered, 2.f}}) {
        shadows.enable(sun, {.edge = edge});
        update(nearOrigin);
        EXPECT_NEAR(penumbraWidth() / ask(lighting, {{Vec3(0)}})[0].texelSize, texels, 0.1f);
    }
}

TEST_F(Shadows, ContactHardeningEdgesAreAsWideAsGeometrySays) {
    const View view = viewFrom({0, 2, 3}, {0, 0, 0}, 100, {640, 480});
    for (const float height : {0.5f, 2.f}) {
        still.set(cornersOf({ground, plateAt({5, height, 0}, 5)}));
        const auto expectWidth = [&](const Light& light, float radius, float expected) {
            lights.clear();
            add(light, {.edge = ShadowEdge::ContactHardening, .sourceRadius = radius});
            update(view);
            EXPECT_NEAR(penumbraWidth(), expected,
                        2 * ask(lighting, {{Vec3(0)}})[0].texelSize + 0.1f * expected);
        };
        expectWidth(overhead, 0.08f, 2 * 0.08f * height);
        expectWidth(PointLight{.position = {0, 4, 0}}, 0.2f, 2 * 0.2f * height / (4 - height));
    }
}

TEST_F(Shadows, AShaderWithoutContactHardeningFiltersSuchEdges) {
    still.set(cornersOf({ground, plateAt({1, 1, 0}, 1)}));
    add(overhead, {.edge = ShadowEdge::ContactHardening, .sourceRadius = 0.1f});
    update(nearOrigin);
    const Vec3 inPenumbra(0.05f, 0, 0);
    EXPECT_GT(visibility(inPenumbra), 0.05f);

    const Kernel<Vec4> lean(R"(
        #define CHIARO_NO_CONTACT_HARDENING
        #include "chiaro/scene.glsl"
        struct Input { vec4 position; };
        void run(Input i) {
            ChiaroLightCursor light = chiaro_lightsAt(i.position.xyz);
            result[0].x = chiaro_nextLight(light) ? light.visibility : -1.0;
        })",
                            lighting.features());
    lighting.attach(lean.program());
    const std::vector<Result> found =
        lean.run(std::vector{Vec4(inPenumbra, 1), Vec4(-inPenumbra, 1)});
    EXPECT_EQ(found[0][0].x, 0);
    EXPECT_EQ(found[1][0].x, 1);
}

TEST_F(Shadows, AFarCasterLetsNoLightThroughANearOne) {
    still.set(cornersOf({ground, plateAt({0, 0.2f, 0}, 2), plateAt({0, 4, 0}, 0.3f)}));
    add(overhead, {.edge = ShadowEdge::ContactHardening, .sourceRadius = 0.05f});
    update(nearOrigin);
    std::vector<Question> questions;
    for (const Vec3 point : patchOf(Vec3(0), {0.6f, 0, 0}, {0, 0, 0.6f}, 30)) {
        questions.push_back({point, 0, {0, 1, 0}});
    }
    EXPECT_THAT(ask(lighting, questions), Each(testing::Field(&Shadow::visibility, 0)));
}

TEST_F(Shadows, AMovingCameraMakesNoEdgeCrawl) {
    still.set(cornersOf({ground, plateAt({0, 1, 0}, 0.2f)}));
    add(DirectionalLight{.direction = {0.2f, -1, 0.1f}});
    const std::vector<Vec3> points = patchOf({0.2f, 0, 0.1f}, {0.3f, 0, 0}, {0, 0, 0.3f}, 40);
    update(viewFrom({0, 1, 1.2f}, Vec3(0)));
    const std::vector<float> first = visibility(points);
    EXPECT_THAT(first, testing::Contains(FloatNear(0.5f, 0.2f)));
    for (float step = 1; step < 12; ++step) {
        update(viewFrom({0.004f * step, 1, 1.2f}, {0.03f * step, 0, 0}));
        ASSERT_THAT(visibility(points), testing::Pointwise(FloatNear(0.01f), first));
    }
}

TEST_F(Shadows, CascadesBlendWithNoStep) {
    add(DirectionalLight{.direction = {0.2f, -1, 0.1f}});
    update(viewFrom({0, 1, 0}, {0, 1, 1}));
    std::vector<Question> line;
    for (float z = 1; z < 100; z *= 1.002f) {
        line.push_back({{0, 0, z}});
    }
    const std::vector<Shadow> found = ask(lighting, line);
    EXPECT_NEAR(found.front().map, 0, 1e-5f);
    EXPECT_NEAR(found.back().map, 3, 1e-5f);
    for (std::size_t i = 1; i < found.size(); ++i) {
        ASSERT_NEAR(found[i].map, found[i - 1].map, 0.1f);
        ASSERT_NEAR(found[i].visibility, 1, 1e-5f);
    }
}

TEST_F(Shadows, FadeIntoTheBakedFactorWithDistance) {
    configure([](gl::ShadowOptions& options) { options.cascades.distance = 20; });
    still.set(cornersOf({plateAt({0, 3, 0}, 100)}));
    const LightId sun = add(overhead);
    update(viewFrom({0, 0, 0}, {0, 0, 1}));
    const Material white{.model = Model::Lambert, .diffuse = Vec3(1)};
    const std::vector<Shaded> points{
        {white, {0, 0, 19}, 0.6f}, {white, {0, 0, 22.5f}, 0.6f}, {white, {0, 0, 26}, 0.6f}};
    const std::vector<Result> results = shadeOnGpu(points);
    const ShadowSnapshot maps = shadows.snapshot();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float expected = 0.3f * static_cast<float>(i);
        EXPECT_NEAR(results[i][0].x, expected, 1e-4f);
        EXPECT_NEAR(
            shade(lights, maps, white, {points[i].position, points[i].normal}, 0.6f).diffuse.x,
            expected, 1e-4f);
    }
    shadows.disable(sun);
    update(viewFrom({0, 0, 0}, {0, 0, 1}));
    EXPECT_NEAR(shadeOnGpu(points)[0][0].x, 0.6f, 1e-5f);
}

TEST_F(Shadows, LightFromBehindFadesWithTheThicknessCrossed) {
    // A leaf, a slab, and a leaf in the shade of another.
    still.set(cornersOf({plateAt({-0.6f, 0, 0}, 0.2f),
                         {{-0.2f, 0, -0.2f}, {0.2f, 0.3f, 0.2f}},
                         plateAt({0.6f, 0, 0}, 0.2f),
                         plateAt({0.6f, 2, 0}, 0.2f)}));
    const Material wax{
        .model = Model::Lambert, .transmission = Vec3(0.5f), .transmissionDepth = 0.15f};
    const Vec3 down(0, -1, 0);
    const std::vector<Shaded> points{{wax, {-0.6f, 0, 0}, 1, down},
                                     {wax, {0, 0, 0}, 1, down},
                                     {wax, {0.6f, 0, 0}, 1, down},
                                     {wax, {-0.6f, 0, 0}, 1, -down}};
    for (const Light& light :
         {Light{overhead}, Light{PointLight{.position = {0, 30, 0}, .attenuation = {1, 0, 0}}}}) {
        lights.clear();
        add(light);
        update(nearOrigin);
        const std::vector<Result> results = shadeOnGpu(points);
        EXPECT_NEAR(results[0][1].x, 0.5f, 0.005f);
        EXPECT_NEAR(results[1][1].x, 0.5f * std::exp(-2.f), 0.002f);
        EXPECT_NEAR(results[2][1].x, 0, 1e-4f);
        EXPECT_EQ(results[3][1].x, 0);
        EXPECT_EQ(results[1][0].x, 0);
        EXPECT_NEAR(shadowAt(lights, shadows.snapshot(), 0, {Vec3(0), down}).thickness, 0.3f,
                    0.003f);
    }
}

TEST_F(Shadows, GiveToonItsCastShadowColourAndLeaveAmbientAlone) {
    still.set(cornersOf({ground, plateAt({0, 1, 0}, 0.3f)}));
    add(DirectionalLight{.direction = {0, -1, 0}, .ambient = Vec3(1)});
    update(nearOrigin);
    const Material toon{
        .model = Model::Toon, .formShadow = {0.1f, 0, 0}, .castShadow = {0, 0, 0.3f}};
    const std::vector<Result> results =
        shadeOnGpu({{toon, {0, 0, 0}}, {toon, {1, 0, 0}}, {toon, {0, 1, 0}, 1, {0, -1, 0}}});
    EXPECT_TRUE(isClose(Vec3(results[0][2]), toon.castShadow + toon.ambient));
    EXPECT_TRUE(isClose(Vec3(results[1][0]), toon.diffuse));
    EXPECT_TRUE(isClose(Vec3(results[2][0]), toon.formShadow));
}

TEST_F(Shadows, TheCpuTwinAgreesWithTheGpu) {
    Random random(3);
    std::vector<Bounds> boxes{ground};
    for (int i = 0; i < 15; ++i) {
        const Vec3 low = random.vector(-4, 4) * Vec3(1, 0.2f, 1);
        boxes.push_back({low, low + random.vector(0.1f, 1.5f)});
    }
    still.set(cornersOf(boxes));
    for (const ShadowEdge edge : allEdges) {
        add(DirectionalLight{.direction = random.direction() - Vec3(0, 1.5f, 0)}, {.edge = edge});
        add(PointLight{.position = random.vector(1, 3), .range = 8, .intensity = 3},
            {.edge = edge});
        add(SpotLight{.position = random.vector(2, 4),
                      .direction = Vec3(-1),
                      .penumbra = 0.3f,
                      .intensity = 9},
            {.edge = edge});
        lights.add(PointLight{.position = random.vector(1, 3), .range = 4});
    }
    update(viewFrom({0, 5, 9}, Vec3(0), 40));

    std::vector<Shaded> points;
    std::vector<Material> materials;
    std::vector<Surface> surfaces;
    for (const Vec3 position : patchOf(Vec3(0), {5, 0, 0}, {0, 0, 5}, 40)) {
        const Vec3 normal = random.direction();
        materials.push_back({.model = random.oneOf({Model::Lambert, Model::Pbr}),
                             .transmission = Vec3(random.oneOf({0.f, 0.5f})),
                             .transmissionDepth = 0.5f});
        surfaces.push_back({position, normal, normal});
        points.push_back({materials.back(), position, 1, normal});
    }
    const std::vector<Result> results = shadeOnGpu(points);
    const ShadowSnapshot maps = shadows.snapshot();
    std::vector<Radiance> twins(points.size());
    shade(lights, maps, materials.back(), surfaces, twins);
    EXPECT_TRUE(isClose(twins[0], shade(lights, maps, materials.back(), surfaces[0])));
    shade(lights, maps, materials, surfaces, twins);

    float allowed = 0;
    float shadowed = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float rounding = shadowRounding(lights, maps, materials[i], surfaces[i]).x;
        ASSERT_TRUE(
            isClose(results[i][2].x, color(materials[i], twins[i]).x, {1e-3f, 1e-5f + rounding}))
            << "point " << i;
        allowed += rounding;
        shadowed += shade(lights, materials[i], surfaces[i]).diffuse.x - twins[i].diffuse.x;
    }
    EXPECT_LT(allowed, 0.02f * shadowed) << "the allowance for rounding could hide a fault";
}

} // namespace
} // namespace chiaro::test
