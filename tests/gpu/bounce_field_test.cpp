// How bounce light varies from point to point: smoothly, and not through walls.

#include "support/close.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/indirect_kernel.hpp"
#include "support/gpu/painted_scene.hpp"
#include "support/random.hpp"

#include <chiaro/gl.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

class BounceField : public GpuTest {
protected:
    /// What a white matt surface shows, in red.
    [[nodiscard]] static float lightAt(const BounceSnapshot& field, const Surface& surface) {
        return indirect(LitPoint{}.material, surface, {}, field).r;
    }

    gl::Lighting lighting{loader};
};

constexpr Vec3 up(0, 1, 0);

bool hides(const Bounds& box, Vec3 point, Vec3 eye) {
    const Vec3 toLow = (box.low - point) / (eye - point);
    const Vec3 toHigh = (box.high - point) / (eye - point);
    const Vec3 entries = glm::min(toLow, toHigh);
    const Vec3 exits = glm::max(toLow, toHigh);
    return std::max({entries.x, entries.y, entries.z}) < std::min({exits.x, exits.y, exits.z});
}

TEST_F(BounceField, HasNoSeamOrBlackLineAroundThingsOnAFloor) {
    PaintedTriangles triangles;
    addBox(triangles, {{-2, 0, -2}, {2, 3, 2}}, Vec3(0.7f));
    addBox(triangles, {{-1.5f, 2.8f, -0.5f}, {-0.5f, 2.9f, 0.5f}}, Vec3(0), Vec3(5));
    const Bounds post{{0.6f, 0, -1.4f}, {0.8f, 2, -1.2f}};
    addBox(triangles, post, Vec3(0.7f));
    // On one corner, it overhangs the floor on every side as a ball does.
    addBox(triangles, {Vec3(0), Vec3(0.9f)}, Vec3(0.7f), Vec3(0),
           glm::rotate(Mat4(1), 0.955f, Vec3(-1, 0, 1)));
    const PaintedScene scene(triangles);
    const gl::Bounce bounce(lighting, scene.bounceOptions(300));
    settle(lighting, bounce);
    const BounceSnapshot field = bounce.snapshot();

    Random random(1);
    const Vec3 eye(0.3f, 1, 1.8f);
    const auto onFloor = [&](Vec3 at) {
        return lightAt(field, {at, up, glm::normalize(eye - at)});
    };
    const float hair = bounce.lattice().spacing.x / 1000;
    // The plane that parts its two sides ends in a step, up to a voxel from it.
    const Vec3 voxel = bounce.lattice().spacing / 6.0f;
    const Bounds besidePost{post.low - voxel, post.high + voxel};
    const float inTheOpen = onFloor({-1, 0, 1});
    float steepest = 0;
    float darkest = inTheOpen;
    for (int i = 0; i < 300'000; ++i) {
        const Vec3 at = random.vector(-1.7f, 1.7f) * (1.0f - up);
        if (hides(besidePost, at, eye)) {
            continue;
        }
        const float light = onFloor(at);
        steepest = std::max(
            steepest, std::abs(onFloor(at + hair * random.direction() * (1.0f - up)) / light - 1));
        darkest = std::min(darkest, light);
    }
    RecordProperty("steepest", std::to_string(steepest));
    RecordProperty("darkest", std::to_string(darkest / inTheOpen));
    EXPECT_LT(steepest, 0.005f);
    EXPECT_GT(darkest, 0.2f * inTheOpen);
}

TEST_F(BounceField, TheFloorBesideAThinWallStaysDarkWhereverTheProbesFall) {
    for (const auto& [shift, turn] :
         {std::pair{0.0f, 0.0f}, {0.13f, 0.0f}, {0.52f, 0.0f}, {0.31f, 0.16f}, {0.2f, 0.7f}}) {
        const Mat4 wall = glm::rotate(glm::translate(Mat4(1), {shift, 0, 0}), turn, up);
        const float length = 2 / std::cos(turn);
        PaintedTriangles triangles;
        addBox(triangles, {{-4, 0, -2}, {4, 3, 2}}, Vec3(0.7f));
        addBox(triangles, {{0, 0, -length}, {0, 3, length}}, Vec3(0.7f), Vec3(0), wall);
        addBox(triangles, {{-3.5f, 1, -0.5f}, {-2.5f, 2, 0.5f}}, Vec3(0), Vec3(10));
        const PaintedScene scene(triangles);
        const gl::Bounce bounce(lighting, scene.bounceOptions(470));
        ASSERT_EQ(bounce.lattice().counts.x % 2, 1) << "a layer of probes is in the middle";
        settle(lighting, bounce);
        const BounceSnapshot field = bounce.snapshot();

        // Seen along the wall, so that the step towards the eye is no help.
        const Vec3 toEye = Mat3(wall) * Vec3(0, 0.6f, 0.8f);
        const auto onFloor = [&](float fromWall, float along) {
            return lightAt(field, {Vec3(wall * Vec4(fromWall, 0, along, 1)), up, toEye});
        };
        Random random(3);
        for (int i = 0; i < 2000; ++i) {
            const float along = random.uniform(-1.5f, 1.3f);
            const float fromWall = random.logUniform(0.01f, 0.3f);
            const float bright = onFloor(-0.4f, along);
            ASSERT_LT(onFloor(fromWall, along), 0.01f * bright) << shift << ", " << fromWall;
            ASSERT_GT(onFloor(-fromWall, along), 0.5f * bright) << shift << ", " << fromWall;
        }
    }
}

TEST_F(BounceField, ALightFromOneSideFallsOffWithTheCosine) {
    const Vec3 toLamp = glm::normalize(Vec3(3, 2, -1));
    PaintedTriangles triangles;
    addBox(triangles, {20.0f * toLamp - 2.0f, 20.0f * toLamp + 2.0f}, Vec3(0), Vec3(100));
    const PaintedScene scene(triangles);
    gl::BounceOptions options = scene.bounceOptions(64);
    options.bounds = {Vec3(-0.1f), Vec3(0.1f)};
    const gl::Bounce bounce(lighting, options);
    settle(lighting, bounce);
    const BounceSnapshot field = bounce.snapshot();

    const float full = lightAt(field, {Vec3(0), toLamp, toLamp});
    ASSERT_GT(full, 1);
    Random random(2);
    for (int i = 0; i < 500; ++i) {
        const Vec3 normal = random.direction();
        ASSERT_NEAR(lightAt(field, {Vec3(0), normal, normal}) / full,
                    std::max(glm::dot(normal, toLamp), 0.0f), 0.1f);
    }
}

} // namespace
} // namespace chiaro::test
