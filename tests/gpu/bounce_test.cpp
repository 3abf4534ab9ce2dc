#include "support/allocations.hpp"
#include "support/close.hpp"
#include "support/errors.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/hostile.hpp"
#include "support/gpu/indirect_kernel.hpp"
#include "support/gpu/limited_driver.hpp"
#include "support/gpu/painted_scene.hpp"
#include "support/lights.hpp"
#include "support/random.hpp"

#include <chiaro/gl.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

class BounceTest : public GpuTest {
protected:
    gl::Lighting lighting{loader};
};

const Bounds room{{-2, 0, -2}, {2, 3, 2}};
const LitPoint onFloor{.position = {0.3f, 0, 0.2f}, .normal = {0, 1, 0}};

PaintedTriangles plainRoom(Vec3 albedo, Vec3 emission = Vec3(0)) {
    PaintedTriangles triangles;
    addBox(triangles, room, albedo, emission);
    return triangles;
}

/// White points all over the faces of a box, seen from its middle (side 1) or head on from
/// without (side -1).
std::vector<LitPoint> pointsOn(const Bounds& box, float side, int count,
                               const Mat4& placement = Mat4(1)) {
    Random random(3);
    std::vector<LitPoint> points;
    for (int i = 0; i < count; ++i) {
        Vec3 shares = random.vector();
        Vec3 normal(0);
        shares[i % 3] = static_cast<float>(i % 2);
        normal[i % 3] = i % 2 == 0 ? side : -side;
        const Vec3 toEye =
            side > 0 ? glm::normalize((0.5f - shares) * (box.high - box.low)) : normal;
        points.push_back(
            {.position = Vec3(placement * Vec4(glm::mix(box.low, box.high, shares), 1)),
             .normal = Mat3(placement) * normal,
             .toEye = Mat3(placement) * toEye});
    }
    return points;
}

Vec3 meanOf(const std::vector<Vec3>& values) {
    return std::accumulate(values.begin(), values.end(), Vec3(0)) /
           static_cast<float>(values.size());
}

TEST_F(BounceTest, BouncesAddUpToTheirSeries) {
    const Vec3 albedo(0, 0.5f, 0.7f);
    for (const float emission : {1e-5f, 1.0f, 1e6f}) {
        const PaintedScene scene(plainRoom(albedo, Vec3(emission)));
        const gl::Bounce bounce(lighting, scene.bounceOptions(125));
        settle(lighting, bounce);
        for (const Vec3 term : indirectOnGpu(lighting, pointsOn(room, 1, 3000))) {
            ASSERT_TRUE(isClose(term, emission / (1.0f - albedo), {0.01f, 0}));
        }
    }
}

TEST_F(BounceTest, WhiteThingsVanishUnderAUniformSky) {
    const Bounds crate{{-1, 0, -0.5f}, {0.5f, 1, 1}};
    PaintedTriangles triangles;
    addBox(triangles, crate, Vec3(1));
    addBox(triangles, {{-3, 2, -3}, {2, 2.1f, 2}}, Vec3(1));
    const PaintedScene scene(triangles);
    const gl::Sky sky(lighting, Vec3(1));
    const gl::Bounce bounce(lighting, scene.bounceOptions(200));
    settle(lighting, bounce);

    // Inside the volume, where it fades, and beyond.
    Random random(4);
    std::vector<LitPoint> points = pointsOn(crate, -1, 600);
    for (float y = 2.1f; y < 6; y += 0.02f) {
        points.push_back({.position = {0, y, 0}, .normal = {0, 1, 0}});
    }
    for (LitPoint& point : points) {
        point.material.model = Model::Pbr;
        point.material.metallic = random.uniform();
        point.material.roughness = random.uniform();
    }
    for (const Vec3 term : indirectOnGpu(lighting, points)) {
        ASSERT_TRUE(isClose(term, Vec3(1), {0.02f}));
    }
}

TEST_F(BounceTest, TheSkyStaysOutOfAClosedRoomAndLightsItsOutside) {
    const PaintedScene scene(plainRoom(Vec3(0.5f)));
    const gl::Sky sky(lighting, SkyGradient{{0, 0, 2}, {2, 0, 0}});
    const gl::Bounce bounce(lighting, scene.bounceOptions(216));
    settle(lighting, bounce);

    std::vector<LitPoint> inside = pointsOn(room, 1, 3000);
    for (LitPoint& point : inside) {
        point.material = {.model = Model::Pbr, .metallic = 0.5f, .roughness = 0.1f};
    }
    EXPECT_TRUE(isClose(meanOf(indirectOnGpu(lighting, inside)), Vec3(0), {0, 0.005f}));

    const std::vector<LitPoint> outside = pointsOn(room, -1, 600);
    const std::vector<Vec3> terms = indirectOnGpu(lighting, outside);
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const float up = outside[i].normal.y / 1.5f;
        ASSERT_TRUE(isClose(terms[i], Vec3(1 - up, 0, 1 + up), {0, 0.1f})) << i;
    }
}

TEST_F(BounceTest, NoLightLeaksThroughAThinWall) {
    for (const float thickness : {0.0f, 0.05f}) {
        for (const float turn : {0.0f, 0.6f}) {
            const Mat4 placement = glm::rotate(Mat4(1), turn, Vec3(0.2f, 1, 0.1f));
            const Bounds lit{{-4, 0, -2}, {-thickness, 3, 2}};
            const Bounds sealed{{0, 0, -2}, {4, 3, 2}};
            PaintedTriangles triangles;
            addBox(triangles, {lit.low, sealed.high}, Vec3(0.7f), Vec3(0), placement);
            addBox(triangles, {{-thickness, 0, -2}, {0, 3, 2}}, Vec3(0.7f), Vec3(0), placement);
            addBox(triangles, {{-2.5f, 1, -0.5f}, {-1.5f, 2, 0.5f}}, Vec3(0), Vec3(10), placement);
            const PaintedScene scene(triangles);
            const gl::Bounce bounce(lighting, scene.bounceOptions(400));
            ASSERT_GT(bounce.lattice().spacing.x, 10 * thickness);
            settle(lighting, bounce);

            const std::vector<Vec3> bright =
                indirectOnGpu(lighting, pointsOn(lit, 1, 3000, placement));
            const float leak =
                meanOf(indirectOnGpu(lighting, pointsOn(sealed, 1, 3000, placement))).x /
                meanOf(bright).x;
            EXPECT_LT(leak, 0.01f) << "thickness " << thickness << ", turn " << turn;
            RecordProperty("leak " + std::to_string(thickness + turn), std::to_string(leak));
        }
    }
}

TEST_F(BounceTest, ProbesInsideGeometryLeaveNoBlotch) {
    // Every surface glows alike, so the light is the same everywhere but inside the solids, where
    // a second, black skin hides the glow.
    PaintedTriangles triangles = plainRoom(Vec3(0), Vec3(1));
    std::vector<LitPoint> points;
    for (const float turn : {0.0f, 2.0f, 4.3f}) {
        const Mat4 placement = glm::rotate(Mat4(1), turn, Vec3(0, 1, 0));
        const Bounds pillar{{0.6f, 0.3f, -0.45f}, {1.5f, 2.7f, 0.45f}};
        addBox(triangles, pillar, Vec3(0), Vec3(1), placement);
        addBox(triangles, {pillar.low + 0.01f, pillar.high - 0.01f}, Vec3(0), Vec3(0), placement);
        std::ranges::copy(pointsOn(pillar, -1, 2000, placement), std::back_inserter(points));
    }
    std::ranges::copy(pointsOn(room, 1, 6000), std::back_inserter(points));
    const PaintedScene scene(triangles);
    const gl::Bounce bounce(lighting, scene.bounceOptions(512));
    settle(lighting, bounce);
    const std::vector<Vec3> terms = indirectOnGpu(lighting, points);
    const auto isBlotch = [](Vec3 term) { return !isClose(term, Vec3(1), {0.05f}); };
    EXPECT_EQ(std::ranges::count_if(terms, isBlotch), 0);
}

TEST_F(BounceTest, LightsChangeWithoutDrawingAgain) {
    const PaintedScene scene(plainRoom(Vec3(0.6f)));
    gl::BounceOptions options = scene.bounceOptions(216);
    int draws = 0;
    options.draw = [&](const gl::BouncePass& pass) {
        scene.draw(pass);
        ++draws;
    };
    options.budget.relights = 72; // about the default's share of 2,048
    const gl::Bounce bounce(lighting, options);
    LightSet lights;
    const LightId lamp = lights.add(PointLight{.position = {-1, 2, 0}, .color = {1, 0, 0}});
    settle(lighting, bounce, lights);
    EXPECT_EQ(draws, 6 * bounce.lattice().size());
    const std::vector<LitPoint> points = pointsOn(room, 1, 300);
    const float red = meanOf(indirectOnGpu(lighting, points)).r;

    // All of the lamp's 4 pi lands on 80 square units, and 0.6 of it again each time.
    EXPECT_TRUE(isClose(red, 4 * 3.14159f / 80 * 0.6f / 0.4f, {0.1f}));

    lights.set(lamp, PointLight{.position = {1, 2, 0}, .color = {0, 1, 0}});
    for (int frame = 0; frame < 30; ++frame) {
        lighting.update(lights, {});
        ASSERT_FALSE(bounce.progress().settled);
    }
    const std::vector<Vec3> followed = indirectOnGpu(lighting, points);
    settle(lighting, bounce, lights);
    const std::vector<Vec3> settled = indirectOnGpu(lighting, points);
    for (std::size_t i = 0; i < points.size(); ++i) {
        ASSERT_TRUE(isClose(followed[i], Vec3(0, settled[i].g, 0), {0, 0.01f * red}));
    }
    EXPECT_EQ(draws, 6 * bounce.lattice().size());
}

TEST_F(BounceTest, ShadowsKeepLightOutOfASealedRoomBehindTheCamera) {
    const Bounds open{{-4, 0, -2}, {-0.05f, 3, 2}};
    const Bounds sealed{{0.05f, 0, -2}, {4, 3, 2}};
    PaintedTriangles triangles;
    addBox(triangles, sealed, Vec3(0.7f));
    addBox(triangles, {sealed.low - 0.1f, sealed.high + 0.1f}, Vec3(0.7f));
    addBox(triangles, {open.low - Vec3(0, 0.1f, 0), {-0.05f, 0, 2}}, Vec3(0.7f));
    const PaintedScene scene(triangles);
    const View away{glm::lookAt(Vec3(0, 1, 9), Vec3(0, 1, 20), Vec3(0, 1, 0)),
                    glm::perspective(1.0f, 1.0f, 0.1f, 50.0f),
                    {0, 0, 200, 200}};

    const gl::Bounce bounce(lighting, scene.bounceOptions(400));
    gl::Shadows shadows(
        lighting, {.draw = [&](const gl::ShadowPass& pass) { scene.draw(pass); }, .caching = true});
    for (const Light& light : {Light(DirectionalLight{.direction = {1, -2, 0.4f}}),
                               Light(PointLight{.position = {-1.5f, 2, 0.3f}, .range = 8})}) {
        LightSet lights;
        shadows.enable(lights.add(light));
        settle(lighting, bounce, lights, away);
        const LitPoint besideWall{.position = {-0.05f, 1, 0}, .normal = {-1, 0, 0}};
        const float leak = meanOf(indirectOnGpu(lighting, pointsOn(sealed, 1, 3000))).x /
                           indirectOnGpu(lighting, {besideWall})[0].x;
        EXPECT_LT(leak, 0.01f) << "light of kind " << light.index();
        RecordProperty("leak of kind " + std::to_string(light.index()), std::to_string(leak));
    }
}

TEST_F(BounceTest, PbrSurfacesBounceALightOverPi) {
    LightSet lights;
    lights.add(PointLight{.position = {0, 2, 0}});
    const auto bounced = [&](Model model) {
        const PaintedScene scene(plainRoom(Vec3(0.5f)), model);
        const gl::Bounce bounce(lighting, scene.bounceOptions(64));
        settle(lighting, bounce, lights);
        return indirectOnGpu(lighting, {onFloor})[0];
    };
    EXPECT_TRUE(isClose(bounced(Model::Pbr) * 3.14159f, bounced(Model::Toon), {0.01f}));
}

TEST_F(BounceTest, OnlyNearbyProbesAreRefreshedAndWithinTheBudget) {
    PaintedTriangles triangles;
    addBox(triangles, {{0, 0, 0}, {20, 2, 2}}, Vec3(0.5f));
    PaintedScene scene(triangles);
    gl::BounceOptions options = scene.bounceOptions(400);
    std::vector<Vec3> drawnFrom;
    options.draw = [&](const gl::BouncePass& pass) {
        scene.draw(pass);
        drawnFrom.push_back(pass.position);
    };
    gl::Bounce bounce(lighting, options);
    EXPECT_EQ(bounce.progress().waiting, bounce.lattice().size());
    EXPECT_EQ(bounce.progress().done, 0);
    settle(lighting, bounce);
    EXPECT_EQ(bounce.progress().done, 1);

    const Bounds panel{{2, 1.8f, 0.5f}, {3, 1.9f, 1.5f}};
    addBox(triangles, panel, Vec3(0), Vec3(5));
    scene.set(triangles);
    bounce.invalidate(panel);
    bounce.setBudget({.captures = 7});
    EXPECT_LT(bounce.progress().waiting, bounce.lattice().size() / 3);
    EXPECT_FALSE(bounce.progress().settled);
    while (const int waiting = bounce.progress().waiting) {
        drawnFrom.clear();
        lighting.update({}, {});
        ASSERT_EQ(drawnFrom.size(), 6 * std::min(waiting, 7));
        ASSERT_EQ(bounce.progress().waiting, std::max(waiting - 7, 0));
        for (const Vec3 probe : drawnFrom) {
            ASSERT_LT(probe.x, 3 + 3 * bounce.lattice().spacing.x);
        }
    }
    settle(lighting, bounce);
    EXPECT_GT(indirectOnGpu(lighting, {{.position = {2.5f, 0, 1}, .normal = {0, 1, 0}}})[0].x,
              0.4f);

    bounce.invalidate();
    EXPECT_EQ(bounce.progress().waiting, bounce.lattice().size());
}

TEST_F(BounceTest, FollowsASkyThatComesLaterAndChanges) {
    PaintedTriangles ground;
    addBox(ground, {{-2, 0, -2}, {2, 0, 2}}, Vec3(0.5f));
    const PaintedScene scene(ground);
    const gl::Bounce bounce(lighting, scene.bounceOptions(75));
    settle(lighting, bounce);
    EXPECT_EQ(indirectOnGpu(lighting, {onFloor})[0], Vec3(0));

    gl::Sky sky(lighting, Vec3(1));
    for (const float intensity : {1.0f, 3.0f}) {
        sky.setIntensity(intensity);
        EXPECT_EQ(settle(lighting, bounce), 16);
        EXPECT_TRUE(isClose(indirectOnGpu(lighting, {onFloor})[0], Vec3(intensity), {0.02f}));
    }
}

TEST_F(BounceTest, TheCpuTwinAgreesForEveryModel) {
    PaintedTriangles triangles;
    addBox(triangles, {{-2, -0.1f, -2}, {2, 0, 2}}, {0.8f, 0.3f, 0.2f});
    addBox(triangles, {{-1, 0, -1}, {0, 2, 1}}, {0.2f, 0.7f, 0.4f}, Vec3(0.3f));
    const PaintedScene scene(triangles);
    const gl::Sky sky(lighting);
    gl::Bounce bounce(lighting, scene.bounceOptions(150));
    bounce.setIntensity(2);
    settle(lighting, bounce);

    Random random(5);
    std::vector<LitPoint> points;
    points.reserve(5000);
    for (std::size_t i = 0; i < 5000; ++i) {
        points.push_back({.material = random.material(allModels.at(i % allModels.size())),
                          .position = random.vector(-3, 3),
                          .normal = random.direction(),
                          .toEye = random.direction()});
    }
    const SkySnapshot skyCopy = sky.snapshot();
    const BounceSnapshot bounceCopy = bounce.snapshot();
    const std::vector<Vec3> terms = indirectOnGpu(lighting, points);
    for (std::size_t i = 0; i < points.size(); ++i) {
        // A GPU's filter weights have 8 bits, which is as if the point had moved a little.
        Vec3 least = indirect(points[i].material, points[i].surface(), skyCopy, bounceCopy);
        Vec3 most = least;
        for (int corner = 0; corner < 8; ++corner) {
            Surface surface = points[i].surface();
            surface.position += Bounds{Vec3(-2e-3f), Vec3(2e-3f)}.corner(corner);
            const Vec3 twin = indirect(points[i].material, surface, skyCopy, bounceCopy);
            least = glm::min(least, twin);
            most = glm::max(most, twin);
        }
        EXPECT_TRUE(isClose(terms[i], glm::clamp(terms[i], least, most), {0.005f, 1e-3f})) << i;
    }
}

TEST_F(BounceTest, IntensityScalesTheResultAndDoesNotCompound) {
    const PaintedScene scene(plainRoom(Vec3(0.5f), Vec3(1)));
    gl::Bounce bounce(lighting, scene.bounceOptions(64));
    bounce.setIntensity(3);
    settle(lighting, bounce);
    LitPoint occluded = onFloor;
    occluded.material.occlusion = 0.25f;
    EXPECT_TRUE(isClose(indirectOnGpu(lighting, {occluded})[0], Vec3(1.5f), {0.01f}));
}

TEST_F(BounceTest, TheViewsOfAFrameShareOneStep) {
    const PaintedScene scene(plainRoom(Vec3(0.5f), Vec3(1)));
    gl::BounceOptions options = scene.bounceOptions(64);
    options.budget.captures = 1;
    const gl::Bounce bounce(lighting, options);
    gl::Lighting second = lighting.secondView();
    for (int frame = 0; frame < 5; ++frame) {
        lighting.update({}, {});
        second.update({}, {});
    }
    EXPECT_EQ(bounce.progress().waiting, bounce.lattice().size() - 5);
    settle(second, bounce);
    EXPECT_TRUE(isClose(indirectOnGpu(lighting, {onFloor})[0], Vec3(2), {0.01f}));
}

TEST_F(BounceTest, WorksOnBareGl33AndRefusesWhatItsTexturesCannotHold) {
    const PaintedScene scene(plainRoom(Vec3(0.5f), Vec3(1)));
    gl::Lighting bare(bareGl33);
    EXPECT_THAT([&] { const gl::Bounce big(bare, scene.bounceOptions(2048)); }, failsWith("1024"));
    const gl::Bounce bounce(bare, scene.bounceOptions(125));
    settle(bare, bounce);
    EXPECT_TRUE(isClose(indirectOnGpu(bare, {onFloor})[0], Vec3(2), {0.01f}));
}

TEST_F(BounceTest, WorksAtAnyScaleAndFarFromTheOrigin) {
    for (const auto& [scale, away] : {std::pair{1e-3f, 0.0f}, {1e3f, 0.0f}, {1.0f, 1e4f}}) {
        const Mat4 placement = glm::scale(glm::translate(Mat4(1), Vec3(away)), Vec3(scale));
        PaintedTriangles triangles;
        addBox(triangles, room, Vec3(0.5f), Vec3(1), placement);
        const PaintedScene scene(triangles);
        const gl::Bounce bounce(lighting, scene.bounceOptions(125));
        settle(lighting, bounce);
        EXPECT_TRUE(isClose(meanOf(indirectOnGpu(lighting, pointsOn(room, 1, 600, placement))),
                            Vec3(2), {0.01f}))
            << scale << " at " << away;
    }
}

TEST_F(BounceTest, SteadyFramesAllocateNothingAndNeverWait) {
    const PaintedScene scene(plainRoom(Vec3(0.5f)));
    gl::Lighting watched(watchedGl);
    const gl::Sky sky(watched);
    gl::Bounce bounce(watched, scene.bounceOptions(27));
    LightSet lights;
    const LightId lamp = lights.add(PointLight{});
    const auto frame = [&] {
        lights.move(lamp, {0, 1, 0});
        bounce.invalidate(room);
        watched.update(lights, {});
        watched.bind();
    };
    frame();
    frame();
    const SteadyFrames steady;
    EXPECT_EQ(allocationsIn(frame), 0);
}

TEST_F(BounceTest, HostileStateAndCallbacksAreHarmless) {
    const PaintedScene scene(plainRoom({0.2f, 0.5f, 0.7f}));
    LightSet lights;
    lights.add(PointLight{.position = {1, 2, 0}});
    const auto settled = [&](gl::Lighting& host, const gl::BounceOptions& options) {
        const gl::Sky sky(host);
        const gl::Bounce bounce(host, options);
        settle(host, bounce, lights);
        return bounce.snapshot().field.texels;
    };
    const std::vector<Vec4> calm = settled(lighting, scene.bounceOptions(64));

    gl::BounceOptions careless = scene.bounceOptions(64);
    careless.draw = [&](const gl::BouncePass& pass) {
        scene.draw(pass);
        glEnable(GL_BLEND);
        glEnable(GL_CULL_FACE);
        glDepthMask(GL_FALSE);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    };
    gl::Lighting onLowUnits(loader, {.firstTextureUnit = 0, .firstUniformBinding = 0});
    const HostileState hostile;
    const auto before = glState();
    EXPECT_TRUE(settled(onLowUnits, careless) == calm);
    EXPECT_EQ(glState(), before);
}

TEST_F(BounceTest, ACallbackThatThrowsLosesNothing) {
    const PaintedScene scene(plainRoom(Vec3(0.5f), Vec3(1)));
    gl::BounceOptions options = scene.bounceOptions(64);
    int draws = 0;
    options.draw = [&](const gl::BouncePass& pass) {
        scene.draw(pass);
        if (++draws == 6 * 21 + 3) {
            lighting.update({}, {});
        }
    };
    const gl::Bounce bounce(lighting, options);
    const auto before = glState();
    EXPECT_THAT([&] { lighting.update({}, {}); }, failsWith("draw called Lighting::update"));
    EXPECT_EQ(glState(), before);
    EXPECT_EQ(bounce.progress().waiting, bounce.lattice().size() - 21);
    settle(lighting, bounce);
    EXPECT_TRUE(isClose(meanOf(indirectOnGpu(lighting, pointsOn(room, 1, 60))), Vec3(2), {0.01f}));
}

TEST_F(BounceTest, BadInputChangesNothing) {
    const PaintedScene scene(plainRoom(Vec3(0.5f)));
    gl::BounceOptions options = scene.bounceOptions(64);
    options.budget.captures = -1;
    EXPECT_THAT([&] { const gl::Bounce bad(lighting, options); }, failsWith("captures"));
    EXPECT_THAT([&] { const gl::Bounce bad(lighting, {.bounds = room}); }, failsWith("draw"));
    EXPECT_FALSE(lighting.features().bounce);

    gl::Bounce bounce(lighting, scene.bounceOptions(64));
    settle(lighting, bounce);
    EXPECT_THAT([&] { bounce.invalidate({Vec3(1), Vec3(0)}); }, failsWith("high"));
    EXPECT_THAT([&] { bounce.setIntensity(-1); }, failsWith("intensity"));
    EXPECT_THAT([&] { bounce.setBudget({.relights = -1}); }, failsWith("relights"));
    EXPECT_TRUE(bounce.progress().settled);
}

} // namespace
} // namespace chiaro::test
