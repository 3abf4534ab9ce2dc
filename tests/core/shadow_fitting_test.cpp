#include "support/cameras.hpp"
#include "support/close.hpp"

#include <chiaro/shadows.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

const Vec3 slanting{0.4f, -1, 0.3f};

View walkingView(Vec3 eye, float yaw) {
    return {.view = glm::lookAt(eye, eye + Vec3(std::sin(yaw), -0.2f, std::cos(yaw)), {0, 1, 0}),
            .projection = glm::perspective(1.f, 1.5f, 0.1f, 100.f),
            .viewport = {0, 0, 1500, 1000}};
}

Vec3 projected(const MapCamera& camera, Vec3 point) {
    const Vec4 clip = camera.viewProjection * Vec4(point, 1);
    return clip.w > 0 ? Vec3(clip) / clip.w : Vec3(9);
}

bool holds(const MapCamera& camera, Vec3 point, float share) {
    const Vec3 size = glm::abs(projected(camera, point));
    return size.x <= share && size.y <= share && size.z <= 1 && camera.bounds.overlaps(point, 0);
}

Vec3 randomPointIn(Random& random, const View& view, float farthest) {
    const Vec2 ndc(glm::clamp(random.vector(-1.5f, 1.5f), -0.999f, 0.999f));
    return pointInView(view, ndc, random.logUniform(0.03f, 0.99f) * farthest);
}

TEST(Cascades, ShiftByWholeTexelsAndKeepTheirWidth) {
    const Cascades first =
        fitCascades(sliceView(ViewVolume(walkingView({3, 2, 1}, 0))), slanting, 2048);
    for (float step = 1; step < 200; ++step) {
        const View view = walkingView({3 + 0.004f * step, 2, 1}, step < 100 ? 0 : 0.07f * step);
        const Cascades fit = fitCascades(sliceView(ViewVolume(view)), slanting, 2048);
        ASSERT_EQ(fit.count, 4);
        for (std::size_t i = 0; i < fit.count; ++i) {
            ASSERT_EQ(fit.squares[i].width, first.squares[i].width);
            const Vec2 shift =
                Vec2(projected(fit.camera(i), Vec3(1)) - projected(first.camera(i), Vec3(1))) *
                1024.f;
            ASSERT_LT(glm::distance(shift, glm::round(shift)), 2e-3f);
        }
    }
}

TEST(Cascades, KeepTheirWidthWhileTheProjectionWavers) {
    Cascades fit = fitCascades(sliceView(ViewVolume(walkingView({}, 0))), slanting, 1024);
    View view = walkingView({}, 0);
    view.projection[0][0] *= 1.1f;
    const ViewSlices zoomed = sliceView(ViewVolume(view));
    EXPECT_LT(fitCascades(zoomed, slanting, 1024).squares[3].width, fit.squares[3].width);
    EXPECT_EQ(fitCascades(zoomed, slanting, 1024, fit.edge, fit).squares[3].width,
              fit.squares[3].width);
}

TEST(Cascades, FollowAnOffAxisCamera) {
    const ViewVolume volume({.projection = glm::frustum(0.05f, 0.15f, -0.05f, 0.05f, 0.1f, 50.f)});
    EXPECT_NEAR(volume.corners(10)[0].x, 5, 1e-5);
    EXPECT_NEAR(volume.corners(10)[3].x, 15, 1e-5);
}

TEST(Cascades, HoldAllThatAnyCameraSeesClearOfTheLastBlend) {
    Random random(2);
    for (int round = 0; round < 20 * cameraKindCount; ++round) {
        const float reach = random.logUniform(1, 1000);
        const View view = randomView(random, static_cast<CameraKind>(round % cameraKindCount),
                                     random.vector(-reach, reach), reach);
        std::vector<Vec3> points(30);
        std::ranges::generate(points, [&] { return randomPointIn(random, view, reach); });
        CascadeOptions options{.count = random.integer(1, 4)};
        if (random.chance()) {
            points.resize(2);
            options.scene = {glm::min(points[0], points[1]), glm::max(points[0], points[1])};
        }
        const ViewVolume volume(view);
        const ViewSlices slices = sliceView(volume, options);
        const Cascades fit = fitCascades(slices, random.direction(), 512);
        for (const Vec3 point : points) {
            bool isHeld = false;
            for (std::size_t i = 0; i < fit.count; ++i) {
                isHeld = isHeld || holds(fit.camera(i), point, 0.9f);
            }
            ASSERT_TRUE(isHeld) << "round " << round;
            ASSERT_GE(glm::dot(slices.fade, detail::DVec4(point, 1)), 1) << "round " << round;
        }
    }
}

TEST(Cascades, BoundsAreOpenTowardsTheLight) {
    const Cascades fit = fitCascades(sliceView(ViewVolume(walkingView({}, 0))), {0, -1, 0}, 512);
    EXPECT_TRUE(fit.camera(0).bounds.overlaps({{-1, 1e6f, -1}, {1, 1e6f, 1}}));
    EXPECT_FALSE(fit.camera(0).bounds.overlaps({{30, 0, 0}, {31, 1, 1}}));
}

TEST(Cascades, ASceneSeenFromOutsideGetsOneFineMap) {
    const ViewSlices slices =
        sliceView(ViewVolume(walkingView({0, 3, -20}, 0)), {.scene = Bounds{Vec3(-5), Vec3(5)}});
    EXPECT_EQ(slices.count, 1);
    EXPECT_EQ(slices.detail, 2);
    EXPECT_NEAR(slices.slices[0].radius, std::sqrt(75), 1e-9);
}

TEST(Faces, EveryLitPointInViewIsOnADemandedFace) {
    Random random(3);
    int lit = 0;
    std::size_t spared = 0;
    for (int round = 0; round < 60 * cameraKindCount; ++round) {
        const View view =
            randomView(random, static_cast<CameraKind>(round % cameraKindCount), Vec3(0), 10);
        const SpotLight spot{.position = random.vector(-5, 5),
                             .range = random.oneOf({4.f, 8.f, unlimited}),
                             .direction = random.direction(),
                             .cutoff = std::min(random.uniform(0, 4), glm::pi<float>())};
        const LampPose pose(spot);
        const LampDemand demand = demandOf(pose, ViewVolume(view));
        const Faces faces{.lamp = pose, .nearPlane = demand.nearPlane, .mapSize = 256};
        spared += pose.faceCount() - demand.faces.count();
        for (int i = 0; i < 20; ++i) {
            const Vec3 point = randomPointIn(random, view, 10);
            bool isHeld = false;
            for (std::size_t face = 0; face < pose.faceCount(); ++face) {
                isHeld = isHeld || (demand.faces[face] && holds(faces.camera(face), point, 1));
            }
            const bool isLit = arrive(spot, point).diffuse.x > 0;
            lit += isLit ? 1 : 0;
            ASSERT_TRUE(isHeld || !isLit) << "round " << round;
        }
    }
    EXPECT_GT(lit, 3000);
    EXPECT_GT(spared, 500);
}

TEST(Faces, AFarLampIsAimedAtAllOfADriftingExtentAndSeldomAnew) {
    Random random(7);
    const LampPose lamp(PointLight{.position = {0, 5000, 0}});
    EXPECT_EQ(lamp.aimedAt(Extent(), {}), lamp);
    EXPECT_EQ(lamp.aimedAt(Extent(detail::DVec3(lamp.position), 0), {}), lamp);

    Extent extent({0, 0, 0}, 100);
    LampPose held;
    int changes = 0;
    for (int step = 0; step < 1000; ++step) {
        extent.center += detail::DVec3(random.vector(-0.5f, 1));
        const LampPose cone = lamp.aimedAt(extent, held);
        changes += std::exchange(held, cone) != cone ? 1 : 0;
        const detail::DVec3 point = extent.center + 100.0 * detail::DVec3(random.direction());
        const double cosine =
            glm::dot(cone.axis, glm::normalize(point - detail::DVec3(lamp.position)));
        ASSERT_LE(std::acos(cosine), cone.cutoff);
        ASSERT_LT(cone.cutoff, 0.04f);
    }
    EXPECT_LT(changes, 30);
}

TEST(Faces, KeepTheWindingOfTriangles) {
    for (std::size_t face = 0; face < 6; ++face) {
        EXPECT_EQ(glm::determinant(LampPose(PointLight{}).basis(face)), 1);
    }
    EXPECT_NEAR(glm::determinant(LampPose(SpotLight{.direction = slanting}).basis(0)), 1, 1e-12);
}

TEST(Faces, ResolutionFollowsSizeOnScreen) {
    const auto texelsAt = [](float distance) {
        const LampPose lamp(
            PointLight{.position = glm::normalize(Vec3(0, -0.2f, 1)) * distance, .range = 2});
        return demandOf(lamp, ViewVolume(walkingView({}, 0))).texels;
    };
    const float focalLength = 500 / std::tan(0.5f);
    EXPECT_TRUE(isClose(texelsAt(1), focalLength));
    EXPECT_TRUE(isClose(texelsAt(40), focalLength / 20));
    EXPECT_EQ(texelsAt(-3), 0);
}

TEST(ShadowBias, ScalesWithTheScene) {
    const ShadowBias metres = shadowBias(ShadowEdge::Filtered, 0.01f, Vec3(30));
    for (const float scale : {1e-3f, 1e3f}) {
        const ShadowBias scaled = shadowBias(ShadowEdge::Filtered, 0.01f * scale, Vec3(30 * scale));
        EXPECT_TRUE(isClose(scaled.slope, metres.slope));
        EXPECT_TRUE(isClose(scaled.distance / scale, metres.distance));
    }
    EXPECT_GT(shadowBias(ShadowEdge::Filtered, 0.01f, Vec3(1e4f)).distance, 1.5f * metres.distance);
    EXPECT_LT(shadowBias(ShadowEdge::Hard, 0.01f, Vec3(30)).slope, metres.slope);
}

} // namespace
} // namespace chiaro::test
