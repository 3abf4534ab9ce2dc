#include "support/close.hpp"
#include "support/errors.hpp"
#include "support/random.hpp"

#include <chiaro/spot.hpp>
#include <chiaro/units.hpp>

namespace chiaro::test {
namespace {

using std::numbers::pi;

float integratedConeFactor(SpotLight spot) {
    constexpr int steps = 20000;
    spot.direction = {0, 0, -1};
    const double step = double{spot.cutoff} / steps;
    double sum = 0;
    for (int i = 0; i < steps; ++i) {
        const double angle = (i + 0.5) * step;
        sum += coneFactor(spot, {std::sin(angle), 0, std::cos(angle)}) * std::sin(angle);
    }
    return static_cast<float>(2 * pi * sum * step);
}

TEST(Units, ACandelaIsALumenPerSteradian) {
    EXPECT_TRUE(isClose(lumens(PointLight{}), 12.56637f));
    EXPECT_TRUE(isClose(candelaForLumens(PointLight{}, 800), 63.66198f));
    EXPECT_TRUE(isClose(lumens(SpotLight{.cutoff = glm::radians(60.f), .intensity = 2}), 6.28319f));
    EXPECT_TRUE(isClose(lumens(SpotLight{.cutoff = 3.141593f, .exponent = 5}), 12.56637f));
    EXPECT_TRUE(isClose(lumens(SpotLight{.cutoff = 1e-4f, .intensity = 1e8f}), 3.14159f));
}

TEST(Units, SolidAngleIsTheIntegralOfTheCone) {
    Random random(1);
    for (int i = 0; i < 50; ++i) {
        const auto spot = random.light<SpotLight>();
        ASSERT_TRUE(isClose(solidAngle(spot), integratedConeFactor(spot), {.relative = 1e-3f}));
    }
}

TEST(Units, LuxFallWithTheSquareOfDistance) {
    EXPECT_TRUE(isClose(lux(PointLight{.intensity = 100}, {0, 2, 0}), 25));
    EXPECT_TRUE(isClose(lux(DirectionalLight{.intensity = 1e5f}, {7, 8, 9}), 1e5f));
    EXPECT_EQ(lux(SpotLight{}, {0, 0, 1}), 0);
    EXPECT_EQ(candelaForLux(25, 2), 100);
}

TEST(Units, StrongestTermMeetsTheThresholdAtTheUsefulRange) {
    for (const Vec3 attenuation : {Vec3(0, 0, 1), Vec3(0, 2, 0), Vec3(1, 0.1f, 0.01f)}) {
        const PointLight light{
            .color = {1, 2, 1}, .intensity = 8, .specular = Vec3(3), .attenuation = attenuation};
        EXPECT_TRUE(isClose(arrive(light, {usefulRange(light, 0.01f), 0, 0}).specular.g, 0.01f));
    }
}

TEST(Units, UsefulRangeOfALightThatIsNeverOrAlwaysTooWeak) {
    const SpotLight steady{.attenuation = {1, 0, 0}};
    EXPECT_EQ(usefulRange(steady, 0.5f), unlimited);
    EXPECT_EQ(usefulRange(steady, 2), 0);
    EXPECT_THAT([&] { return usefulRange(steady, 0); }, failsWith("threshold is 0"));
}

TEST(Units, TungstenIsIlluminantA) {
    // The CIE's x = 0.44757, y = 0.40745 in Rec. 709.
    EXPECT_TRUE(isClose(colorOfTemperature(2856), {1.845f, 0.826f, 0.233f}, {.absolute = 5e-3f}));
}

TEST(Units, HotterIsBluerAtTheSameLuminance) {
    float previous = -1;
    for (int kelvin = 1000; kelvin <= 15000; kelvin += 100) {
        const Vec3 color = colorOfTemperature(static_cast<float>(kelvin));
        ASSERT_TRUE(isClose(luminance(color), 1));
        ASSERT_FALSE(validate(PointLight{.color = color}));
        ASSERT_GE(color.b / color.r, previous);
        previous = color.b / color.r;
    }
    EXPECT_THAT([] { return colorOfTemperature(500); }, failsWith("kelvin is 500", "15000"));
}

} // namespace
} // namespace chiaro::test
