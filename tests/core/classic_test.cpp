#include "support/close.hpp"
#include "support/lights.hpp"

#include <chiaro/lighting.hpp>

namespace chiaro::test {
namespace {

Radiance shadeWhite(Model model, float shininess, Vec3 toLight, Vec3 toEye) {
    return shade(sunFrom(toLight),
                 {.model = model, .shininess = shininess, .diffuse = Vec3(1), .specular = Vec3(1)},
                 {.toEye = toEye});
}

TEST(Classic, LambertIsTheCosineWithNoHighlight) {
    EXPECT_TRUE(isClose(shadeWhite(Model::Lambert, 1, atCosine(0.6f), atCosine(1)),
                        {.diffuse = Vec3(0.6f)}));
    EXPECT_TRUE(isClose(shadeWhite(Model::Lambert, 1, atCosine(-0.6f), atCosine(1)), {}));
}

TEST(Classic, PhongMeasuresFromTheMirrorDirectionAndBlinnFromTheHalfVector) {
    EXPECT_TRUE(isClose(shadeWhite(Model::Phong, 4, atDegrees(70), atDegrees(-10)).specular,
                        Vec3(0.0625f))); // cos(60)^4
    EXPECT_TRUE(isClose(shadeWhite(Model::BlinnPhong, 4, atDegrees(70), atDegrees(-10)).specular,
                        Vec3(0.5625f))); // cos(30)^4
}

TEST(Classic, ShininessZeroIsAnEvenHighlight) {
    for (const Model model : {Model::Phong, Model::BlinnPhong}) {
        EXPECT_TRUE(isClose(shadeWhite(model, 0, atCosine(0.6f), atCosine(0.6f)),
                            {.diffuse = Vec3(0.6f), .specular = Vec3(1)}));
    }
}

TEST(Classic, UnlitSideHasNoHighlight) {
    EXPECT_EQ(shadeWhite(Model::BlinnPhong, 4, atDegrees(100), atDegrees(0)).specular, Vec3(0));
    EXPECT_EQ(shadeWhite(Model::Phong, 4, atDegrees(100), atDegrees(-80)).specular, Vec3(0));
}

TEST(Classic, LightOppositeTheEyeHasNoHalfVector) {
    EXPECT_TRUE(isClose(shadeWhite(Model::BlinnPhong, 4, atCosine(0.6f), -atCosine(0.6f)),
                        {.diffuse = Vec3(0.6f)}));
}

TEST(Classic, HighlightFollowsToEyeAndNotThePosition) {
    const Radiance lit =
        shade(DirectionalLight{}, {.specular = Vec3(1)}, {.position = {10, 0, -10}});
    EXPECT_TRUE(isClose(lit.specular, Vec3(1)));
}

} // namespace
} // namespace chiaro::test
