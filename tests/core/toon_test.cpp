#include "support/close.hpp"
#include "support/lights.hpp"

#include <chiaro/scene.hpp>

#include <set>

namespace chiaro::test {
namespace {

const Vec3 red(1, 0, 0);
const Vec3 green(0, 1, 0);
const Vec3 blue(0, 0, 1);
const Vec3 black(0);

Vec3 toonDiffuse(Material material, float cosine, float visibility = 1,
                 const Surface& surface = {}) {
    material.model = Model::Toon;
    return shade(arrive(sunFrom(atCosine(cosine)), Vec3(0)), visibility, material, surface).diffuse;
}

Vec3 toonSpecular(Material material, float lightDegrees, float eyeDegrees) {
    material.model = Model::Toon;
    return shade(sunFrom(atDegrees(lightDegrees)), material, {.toEye = atDegrees(eyeDegrees)})
        .specular;
}

TEST(Toon, DefaultStepRunsFromHalfToJustPastIt) {
    const Material material{.diffuse = red};
    EXPECT_TRUE(isClose(toonDiffuse(material, 0.5f), black));
    EXPECT_TRUE(isClose(toonDiffuse(material, 0.505f), red / 2.f));
    EXPECT_TRUE(isClose(toonDiffuse(material, 0.51f), red));
    EXPECT_EQ(toonDiffuse(material, 1), red);
}

TEST(Toon, SoftnessZeroIsAHardStepAtTheThreshold) {
    const Material material{.diffuse = red, .threshold = -0.25f, .softness = 0};
    EXPECT_EQ(toonDiffuse(material, -0.2501f), black);
    EXPECT_EQ(toonDiffuse(material, -0.2499f), red);
}

TEST(Toon, BandsAreFlatAndEvenlySpaced) {
    const Material material{.diffuse = red, .threshold = 0.2f, .bands = 4};
    for (int band = 0; band <= 4; ++band) {
        const auto level = static_cast<float>(band);
        EXPECT_EQ(toonDiffuse(material, 0.2f * level + 0.011f), red * level / 4.f);
        EXPECT_EQ(toonDiffuse(material, 0.2f * level + 0.199f), red * level / 4.f);
    }
}

TEST(Toon, BandsRiseWithoutJumpsToTheBaseColourAtAnySoftness) {
    for (const float softness : {0.02f, 0.2f, 0.5f, 2.f}) {
        const Material material{
            .diffuse = red, .threshold = 0.2f, .softness = softness, .bands = 4};
        float previous = 0;
        for (int step = -1000; step <= 1000; ++step) {
            const float level = toonDiffuse(material, static_cast<float>(step) / 1000).x;
            ASSERT_GE(level, previous - 1e-6f);
            ASSERT_LE(level, previous + 0.02f);
            previous = level;
        }
        EXPECT_TRUE(isClose(previous, 1)) << softness;
    }
}

TEST(Toon, FormAndCastShadowsKeepTheirOwnColours) {
    for (const auto& [form, cast] : {std::pair{green, blue}, {black, blue}, {green, black}}) {
        const Material material{.diffuse = red, .formShadow = form, .castShadow = cast};
        EXPECT_EQ(toonDiffuse(material, 0.9f, 1), red);
        EXPECT_EQ(toonDiffuse(material, 0.9f, 0), cast);
        // A body always shadows its own far side; that must not count as a cast shadow.
        EXPECT_EQ(toonDiffuse(material, -0.9f, 1), form);
        EXPECT_EQ(toonDiffuse(material, -0.9f, 0), form);
    }
}

TEST(Toon, HighlightEndsWhereBlinnPhongsIsAHalf) {
    const Material material{.shininess = 32, .specular = green}; // cos(11.88 degrees)^32 = 0.5
    EXPECT_EQ(toonSpecular(material, 0, 2 * 11.8f), green);
    EXPECT_EQ(toonSpecular(material, 0, 2 * 12.f), black);
    EXPECT_EQ(toonSpecular(material, 70, -70), black) << "in the form shadow";
}

TEST(Toon, RimFollowsTheOutlineOfTheLitSide) {
    const Material material{.rim = blue, .rimWidth = 0.5f};
    EXPECT_EQ(toonSpecular(material, 0, 61), blue);
    EXPECT_EQ(toonSpecular(material, 0, 59), black);
    EXPECT_EQ(toonSpecular(material, 120, 61), black);
}

TEST(Toon, SeveralLightsLeaveFlatRegions) {
    LightSet lights;
    lights.add(DirectionalLight{.direction = -atDegrees(-40), .intensity = 1});
    lights.add(DirectionalLight{.direction = -atDegrees(0), .intensity = 2});
    lights.add(DirectionalLight{.direction = -atDegrees(40), .intensity = 4});
    const Material material{.model = Model::Toon, .diffuse = Vec3(1), .softness = 0};
    std::set<float> levels;
    for (int degrees = -180; degrees < 180; ++degrees) {
        const Surface surface{.normal = atDegrees(static_cast<float>(degrees) + 0.5f)};
        levels.insert(shade(lights, material, surface).diffuse.x);
    }
    EXPECT_EQ(levels, (std::set<float>{0, 1, 3, 7, 6, 4}));
}

TEST(Toon, FormShadowFadesWithItsLight) {
    const Material material{.model = Model::Toon, .formShadow = green};
    EXPECT_EQ(shade(PointLight{.position = {0, 0, -2}}, material, {}).diffuse, green / 4.f);
    EXPECT_EQ(shade(PointLight{.position = {0, 0, -2}, .range = 1}, material, {}).diffuse, black);
}

TEST(Toon, EdgeWidensToAPixelAndStaysWhereItWas) {
    const Material material{.diffuse = red, .softness = 0};
    const Surface curved{.normalSpread = 0.1f};
    EXPECT_TRUE(isClose(toonDiffuse(material, 0.5f, 1, curved), red / 2.f));
    EXPECT_NEAR(toonDiffuse(material, 0.52f, 1, curved).x, 0.73f, 0.02f); // the pixel's lit share
    EXPECT_EQ(toonDiffuse(material, 0.6f, 1, curved), red);
}

} // namespace
} // namespace chiaro::test
