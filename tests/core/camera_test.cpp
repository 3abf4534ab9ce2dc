#include "support/cameras.hpp"
#include "support/close.hpp"

#include <chiaro/camera.hpp>
#include <chiaro/lighting.hpp>

#include <glm/gtc/matrix_transform.hpp>
#include <gmock/gmock.h>

namespace chiaro::test {
namespace {

TEST(Camera, ToEyeRunsBackAlongThePixelsRayForAnyCamera) {
    Random random(1);
    for (int i = 0; i < 20 * cameraKindCount; ++i) {
        const View view =
            randomView(random, CameraKind{i % cameraKindCount}, random.vector(-9, 9), 50);
        const Vec2 ndc(random.vector(-1, 1));
        const Vec3 point = pointInView(view, ndc, 40);
        EXPECT_TRUE(isClose(toEye(view, point), glm::normalize(pointInView(view, ndc, 1) - point),
                            directionTolerance))
            << i;
    }
}

TEST(Camera, AnOrthographicHighlightIsTheSameEverywhere) {
    const View view{.projection = glm::ortho(-20.f, 20.f, -20.f, 20.f, 0.1f, 100.f)};
    const Vec3 point(10, 0, -10);
    EXPECT_TRUE(isClose(
        shade(DirectionalLight{}, {.specular = Vec3(1)}, {point, {0, 0, 1}, toEye(view, point)})
            .specular,
        Vec3(1)));
}

TEST(Camera, ValidateNamesTheField) {
    const auto faultOf = [](const View& view) {
        return std::string(validate(view).value_or(Error("none")).what());
    };
    EXPECT_EQ(faultOf({}), "none");
    EXPECT_THAT(faultOf({.view = Mat4(NAN)}), testing::HasSubstr("View.view is nan"));
    EXPECT_THAT(faultOf({.projection = Mat4(0)}), testing::HasSubstr("projection's determinant"));
    EXPECT_THAT(faultOf({.projection = glm::perspective(1.f, 1.f, 1.f, 1.f)}),
                testing::HasSubstr("View.projection"));
    EXPECT_THAT(faultOf({.viewport = {0, 0, -1, 1}}), testing::HasSubstr("viewport.width"));
    EXPECT_THAT(faultOf({.view = glm::translate(Mat4(1), Vec3(1e12f))}), testing::HasSubstr("eye"));
}

} // namespace
} // namespace chiaro::test
