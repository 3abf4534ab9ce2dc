#include "support/gpu/painted_scene.hpp"
#include "support/gpu/shadow_test.hpp"

#include <chiaro/gl.hpp>

namespace chiaro::test {
namespace {

using Parts = ShadowTest;

TEST_F(Parts, AssigningANewOneReplacesTheOld) {
    const auto roomAt = [](float x) {
        PaintedTriangles triangles;
        addBox(triangles, {{x - 2, 0, -2}, {x + 2, 3, 2}}, Vec3(0.5f));
        return triangles;
    };
    const PaintedScene first(roomAt(0));
    const PaintedScene second(roomAt(900));
    gl::Sky sky(lighting, Vec3(1));
    gl::Bounce bounce(lighting, first.bounceOptions(27));
    const View view = viewFrom({0, 2, 5}, Vec3(0));
    update(view);

    shadows = gl::Shadows(lighting, shadows.options());
    sky = gl::Sky(lighting, Vec3(2));
    bounce = gl::Bounce(lighting, second.bounceOptions(27));
    const Features features = lighting.features();
    EXPECT_TRUE(features.shadows && features.sky && features.bounce);

    still.set(cornersOf({{{890, 5, -10}, {910, 6, 10}}}));
    add(DirectionalLight{.direction = {0, -1, 0}});
    update(view);
    EXPECT_EQ(bounce.progress().waiting, 0);
    EXPECT_EQ(visibility({900, 1, 0}), 0) << "shadows follow the new bounce light's box";
}

TEST_F(Parts, TheNewerOfTwoCountsWhileItExists) {
    still.set(cornersOf({{{-1, 1, -1}, {1, 2, 1}}}));
    add(DirectionalLight{.direction = {0, -1, 0}});
    const View view = viewFrom({0, 2, 5}, Vec3(0));
    {
        const gl::Shadows none(lighting, shadows.options());
        update(view);
        EXPECT_EQ(visibility(Vec3(0)), 1);
        glUseProgram(0); // which reads the atlas that is about to go
    }
    update(view);
    EXPECT_EQ(visibility(Vec3(0)), 0);
}

} // namespace
} // namespace chiaro::test
