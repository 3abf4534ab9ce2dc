#include "support/close.hpp"
#include "support/random.hpp"

#include <chiaro/normal_map.hpp>
#include <chiaro/surface.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

const Vec3 towardsViewer(0, 0, 1);
const Vec3 leaning(0.36f, 0.48f, 0.8f);
const Vec3 leaningTexel = leaning * 0.5f + 0.5f;

TEST(NormalMap, RedIsAlongTheTangentAndGreenFollowsItsSign) {
    EXPECT_TRUE(isClose(mapNormal(towardsViewer, {1, 0, 0, 1}, leaningTexel), leaning));
    EXPECT_TRUE(
        isClose(mapNormal(towardsViewer, {1, 0, 0, -1}, leaningTexel), {0.36f, -0.48f, 0.8f}));
}

TEST(NormalMap, BlendedVectorsNeedNotBeUnitOrPerpendicular) {
    EXPECT_TRUE(isClose(mapNormal({0, 0, 0.7f}, {0.5f, 0, 0.2f, 0.4f}, leaningTexel), leaning));
}

TEST(NormalMap, ScaleMultipliesTheSlopes) {
    EXPECT_TRUE(isClose(mapNormal(towardsViewer, {1, 0, 0, 1}, leaningTexel, 2),
                        glm::normalize(Vec3(0.72f, 0.96f, 0.8f))));
    EXPECT_TRUE(isClose(mapNormal(towardsViewer, {1, 0, 0, 1}, leaningTexel, 0), towardsViewer));
}

TEST(NormalMap, NoTangentOrNoDirectionLeavesTheNormal) {
    const Vec4 none = faceTangent(towardsViewer, {1, 0, 0}, {0, 1, 0}, {1, 1}, {2, 2});
    EXPECT_TRUE(isClose(mapNormal(towardsViewer, none, leaningTexel), towardsViewer));
    EXPECT_TRUE(isClose(mapNormal(towardsViewer, {1, 0, 0, 1}, Vec3(0.5f)), towardsViewer));
}

TEST(NormalMap, FaceTangentFollowsTheImageHoweverItIsMirrored) {
    for (const float u : {1.f, -1e-4f}) {
        for (const float v : {1e-4f, -1.f}) {
            const Vec4 tangent = faceTangent(towardsViewer, {1, 0, 0}, {0, -1, 0}, {u, 0}, {0, v});
            EXPECT_EQ(tangent, faceTangent(towardsViewer, {0, -1, 0}, {1, 0, 0}, {0, v}, {u, 0}));
            EXPECT_TRUE(isClose(mapNormal(towardsViewer, tangent, leaningTexel),
                                leaning * glm::sign(Vec3(u, v, 1))));
        }
    }
}

TEST(NormalMap, BumpsTurnAndMirrorWithTheModel) {
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const Vec3 axis = random.direction();
        const Mat4 turn = glm::rotate(Mat4(1), random.uniform(0, 6), axis);
        const Mat4 model = glm::scale(turn, 3.f * glm::sign(random.direction()));
        const Vec3 normal = normalMatrix(model) * towardsViewer;
        const Vec3 expected = glm::normalize(Mat3(model) * leaning);
        for (const Vec4 tangent : {transformTangent(model, {1, 0, 0, 1}),
                                   faceTangent(normal, model[0], -model[1], {1, 0}, {0, 1})}) {
            ASSERT_TRUE(
                isClose(mapNormal(normal, tangent, leaningTexel), expected, directionTolerance));
        }
    }
}

} // namespace
} // namespace chiaro::test
