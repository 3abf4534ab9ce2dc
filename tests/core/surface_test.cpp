#include "support/close.hpp"
#include "support/random.hpp"

#include <chiaro/flat.hpp>
#include <chiaro/gouraud.hpp>
#include <chiaro/phong.hpp>
#include <chiaro/surface.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

Vec3 scaledNormal(Vec3 scale, Vec3 normal) {
    return glm::normalize(normalMatrix(glm::scale(Mat4(1), scale)) * normal);
}

TEST(Surface, NormalisesItsDirectionsAndLeavesZeroAlone) {
    const Surface point = surface({1, 2, 3}, {0, 3, 4}, {0, 0, 0});
    EXPECT_EQ(point.position, Vec3(1, 2, 3));
    EXPECT_TRUE(isClose(point.normal, {0, 0.6f, 0.8f}));
    EXPECT_EQ(point.toEye, Vec3(0));
}

TEST(Surface, BackHasTheOppositeNormal) {
    EXPECT_EQ(side(Surface{}, true).normal, Vec3(0, 0, 1));
    EXPECT_EQ(side(Surface{}, false).normal, Vec3(0, 0, -1));
    EXPECT_TRUE(isClose(phongSurface({0, 0, 0}, {0, 2, 0}, {0, 0, 5}, false).normal, {0, -1, 0}));
}

TEST(NormalMatrix, UnevenScaleTiltsNormalsTheOtherWay) {
    EXPECT_TRUE(isClose(scaledNormal({2, 1, 1}, {1, 1, 0}), {0.4472f, 0.8944f, 0}));
}

TEST(NormalMatrix, MirrorKeepsNormalsOutside) {
    EXPECT_TRUE(isClose(scaledNormal({-1, 1, 1}, {1, 0, 0}), {-1, 0, 0}));
    EXPECT_TRUE(isClose(scaledNormal({-1, 1, 1}, {0, 1, 0}), {0, 1, 0}));
}

TEST(NormalMatrix, ModelSquashedFlatKeepsThePlanesNormal) {
    EXPECT_TRUE(isClose(scaledNormal({2, 0, 3}, {0.6f, 0.8f, 0}), {0, 1, 0}));
}

TEST(NormalMatrix, IsTheInverseTranspose) {
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const Mat3 linear =
            Mat3(3) + Mat3{random.direction(), random.direction(), random.direction()};
        const Vec3 normal = random.direction();
        ASSERT_TRUE(isClose(normalMatrix(Mat4(linear)) * normal,
                            glm::transpose(glm::inverse(linear)) * normal));
    }
}

TEST(FlatNormal, FacesTheEyeWhateverTheWindingOrSize) {
    for (const float size : {1e-20f, 1.f, 1e20f}) {
        const Vec3 x(size, 0, 0);
        const Vec3 y(0, size, 0);
        EXPECT_TRUE(isClose(flatNormal(Vec3(0), x, y, {0.6f, 0, 0.8f}), {0, 0, 1}));
        EXPECT_TRUE(isClose(flatNormal(Vec3(0), y, x, {0.6f, 0, 0.8f}), {0, 0, 1}));
        EXPECT_TRUE(isClose(flatNormal(Vec3(0), x, y, {0.6f, 0, -0.8f}), {0, 0, -1}));
    }
}

TEST(FlatNormal, TriangleWithNoAreaHasNone) {
    EXPECT_EQ(flatNormal(Vec3(1), Vec3(1), Vec3(1), {0, 0, 1}), Vec3(0));
}

TEST(Gouraud, BlendsByTheWeights) {
    EXPECT_EQ(interpolate({2, 0, 0}, {0, 4, 0}, {0, 0, 8}, {0.5f, 0.25f, 0.25f}), Vec3(1, 1, 2));
}

} // namespace
} // namespace chiaro::test
