#include "support/close.hpp"

#include <chiaro/arrival.hpp>

namespace chiaro::test {
namespace {

float falloffAt(float distance, const PointLight& light) {
    return arrive(light, {distance, 0, 0}).falloff;
}

TEST(Arrival, SunIsTheSameEverywhereWhateverItsDirectionsLength) {
    for (const float length : {1e-29f, 1.f, 1e29f}) {
        const Arrival arrival =
            arrive(DirectionalLight{.direction = Vec3(0, -3, -4) * length}, {1e9f, 5, 0});
        EXPECT_TRUE(isClose(arrival.toLight, {0, 0.6f, 0.8f}));
        EXPECT_EQ(arrival.distance, unlimited);
        EXPECT_EQ(arrival.diffuse, Vec3(1));
    }
}

TEST(Arrival, StrengthScalesAllThreeTerms) {
    const SpotLight spot{.position = {0, 0, 2},
                         .direction = {0.8f, 0, -0.6f},
                         .cutoff = 1.5f,
                         .exponent = 1,
                         .color = {1, 2, 3},
                         .intensity = 20,
                         .ambient = Vec3(0.1f),
                         .diffuse = Vec3(1),
                         .specular = Vec3(2)};
    const Arrival arrival = arrive(spot, Vec3(0));
    EXPECT_TRUE(isClose(arrival.distance, 2));
    EXPECT_TRUE(isClose(arrival.cone, 0.6f));
    EXPECT_TRUE(isClose({arrival.ambient, arrival.diffuse, arrival.specular},
                        Radiance{{0.3f, 0.6f, 0.9f}, {3, 6, 9}, {6, 12, 18}}));
}

TEST(Falloff, UnsetRangeLeavesTheInverseSquare) {
    EXPECT_EQ(falloffAt(2, {}), 0.25f);
    EXPECT_TRUE(isClose(falloffAt(1e9f, {}), 1e-18f, {.absolute = 0}));
}

TEST(Falloff, AttenuationIsConstantLinearQuadratic) {
    EXPECT_TRUE(isClose(falloffAt(2, {.attenuation = {1, 3, 5}}), 1.f / 27));
}

TEST(Falloff, EachFadeHasItsWindow) {
    EXPECT_TRUE(isClose(falloffAt(5, {.range = 10, .fade = Fade::Hard}), 0.04f));
    EXPECT_TRUE(isClose(falloffAt(5, {.range = 10, .fade = Fade::Gltf}), 0.0375f));
    EXPECT_TRUE(isClose(falloffAt(5, {.range = 10, .fade = Fade::Smooth}), 0.03515625f));
}

TEST(Falloff, NothingPastTheRangeIsLit) {
    EXPECT_GT(falloffAt(10, {.range = 10, .fade = Fade::Hard}), 0);
    for (const Fade fade : {Fade::Smooth, Fade::Gltf, Fade::Hard}) {
        EXPECT_GT(falloffAt(9.999f, {.range = 10, .fade = fade}), 0);
        EXPECT_EQ(falloffAt(10.001f, {.range = 10, .fade = fade}), 0);
    }
}

TEST(Falloff, LightOnTheSurfaceStopsAtTheFloor) {
    EXPECT_TRUE(isClose(falloffAt(0, {}), 1e12f));
    EXPECT_EQ(arrive(PointLight{}, Vec3(0)).toLight, Vec3(0));
}

} // namespace
} // namespace chiaro::test
