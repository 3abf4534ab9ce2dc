#include "support/close.hpp"
#include "support/errors.hpp"
#include "support/lights.hpp"
#include "support/random.hpp"

#include <chiaro/explain.hpp>

namespace chiaro::test {
namespace {

const Material white{.model = Model::Lambert, .diffuse = Vec3(1), .ambient = Vec3(1)};

LightExplanation explainOne(const Light& light, const Material& material = white, float baked = 1) {
    LightSet lights;
    lights.add(light);
    return explain(lights, material, {}, {}, baked).lights.at(0);
}

TEST(Explain, GivesTheFactorsOfAWorkedExample) {
    // A 3-4-5 triangle, with the cone's axis straight down and the range at twice the distance.
    const LightExplanation spot = explainOne(SpotLight{.position = {3, 0, 4},
                                                       .range = 10,
                                                       .cutoff = 1,
                                                       .exponent = 2,
                                                       .intensity = 100,
                                                       .ambient = Vec3(0.5f)});
    const float falloff = (15.f / 16) * (15.f / 16) / 25;
    EXPECT_TRUE(isClose(spot.distance, 5));
    EXPECT_TRUE(isClose(spot.falloff, falloff));
    EXPECT_TRUE(isClose(spot.cone, 0.64f));
    EXPECT_TRUE(isClose(spot.cosine, 0.8f));
    EXPECT_EQ(spot.visibility, 1);
    EXPECT_TRUE(
        isClose(spot.terms, {.ambient = Vec3(32 * falloff), .diffuse = Vec3(51.2f * falloff)}));
    EXPECT_TRUE(isClose(spot.total, Vec3(83.2f * falloff)));
    EXPECT_EQ(spot.reason, Reason::None);
}

TEST(Explain, NamesTheReasonWhereALightAddsNothing) {
    const Material red{.diffuse = {1, 0, 0}};
    const std::vector<std::pair<const char*, LightExplanation>> cases{
        {"off", explainOne(PointLight{.position = {0, 0, 1}, .intensity = 0})},
        {"out of range", explainOne(PointLight{.position = {0, 0, -3}, .range = 2})},
        {"outside the cone", explainOne(SpotLight{.position = {3, 0, 1}})},
        {"facing away", explainOne(PointLight{.position = {0, 0, -1}})},
        {"facing away", explainOne(sunFrom(atCosine(0.4f)), {.model = Model::Toon})},
        {"shadowed", explainOne(DirectionalLight{}, white, 0)},
        {"not reflected", explainOne(DirectionalLight{.color = {0, 1, 0}}, red)}};
    for (const auto& [words, light] : cases) {
        EXPECT_STREQ(describe(light.reason), words);
        EXPECT_EQ(light.total, Vec3(0)) << words;
    }
}

TEST(Explain, KeepsTheAmbientTermOfALightBehindTheSurface) {
    const LightExplanation behind =
        explainOne(DirectionalLight{.direction = {0, 0, 1}, .ambient = Vec3(0.25f)});
    EXPECT_EQ(behind.reason, Reason::FacingAway);
    EXPECT_EQ(behind.total, Vec3(0.25f));
}

TEST(Explain, ListsTheBrightestFirstAndThenTheNearestMiss) {
    LightSet lights;
    const LightId farOff = lights.add(PointLight{.position = {0, 0, 9}, .range = 1});
    const LightId dim = lights.add(PointLight{.position = {0, 0, 2}});
    const LightId nearBy = lights.add(PointLight{.position = {0, 0, 2}, .range = 1});
    const LightId behind = lights.add(PointLight{.position = {0, 0, -20}});
    const LightId bright = lights.add(DirectionalLight{});
    std::vector<LightId> order;
    for (const LightExplanation& light : explain(lights, white, {}).lights) {
        order.push_back(light.id);
        EXPECT_EQ(lights.ids()[light.index], light.id);
    }
    EXPECT_EQ(order, (std::vector{bright, dim, behind, nearBy, farOff}));
}

TEST(Explain, LinesSumToWhatShadingGives) {
    Random random(1);
    LightSet lights;
    lights.setAmbient({0.1f, 0.2f, 0.3f});
    for (int i = 0; i < 10; ++i) {
        lights.add(random.light<PointLight>());
        lights.add(random.light<SpotLight>());
    }
    lights.add(random.light<DirectionalLight>());
    for (std::size_t i = 0; i < 500; ++i) {
        const Material material = random.material(allModels.at(i % allModels.size()));
        const Surface surface = random.surface();
        const Explanation found = explain(lights, material, surface);
        Vec3 sum = found.sceneAmbient + found.sky + found.bounce + found.emission;
        for (const LightExplanation& light : found.lights) {
            sum += light.total;
        }
        const Radiance shaded = shade(lights, material, surface);
        ASSERT_TRUE(isClose(found.terms, shaded, toleranceFor(material)));
        ASSERT_TRUE(isClose(sum, color(material, shaded), toleranceFor(material)));
        ASSERT_TRUE(isClose(sum, found.total));
    }
}

TEST(Explain, RefusesBadInput) {
    LightSet lights;
    lights.add(DirectionalLight{});
    const ShadowSnapshot ofNoLights;
    EXPECT_THAT([&] { return explain(lights, {.roughness = 2}, {}); }, failsWith("roughness"));
    EXPECT_THAT([&] { return explain(lights, white, {.position = Vec3(NAN)}); },
                failsWith("position"));
    EXPECT_THAT(
        [&] {
            return explain(lights, white, {.normal = {0, 2, 0}});
        },
        failsWith("normal", "unit"));
    EXPECT_THAT([&] { return explain(lights, white, {}, {.shadows = &ofNoLights}); },
                failsWith("ShadowSnapshot"));
}

} // namespace
} // namespace chiaro::test
