#include "support/gltf_file.hpp"
#include "support/picture.hpp"
#include "viewer/built_in/built_in.hpp"
#include "viewer/render/exposure.hpp"

#include <chiaro/srgb.hpp>

namespace viewer::test {
namespace {

class AutomaticExposure : public PictureTest {
protected:
    float stopsFor(const Scene& scene, const Settings& settings = {}) {
        renderer.load(scene);
        return automaticExposure(renderer, scene, settings, {65, 65}, [](const auto&, float) {});
    }

    float stopsUnder(double lux) {
        file.light()["intensity"] = lux;
        return stopsFor(open(file.save(folder)));
    }

    /// glTF's rough dielectric reflects 97% straight back.
    static float stopsForWhite(float lux) { return -std::log2(0.97f * lux / glm::pi<float>()); }

    GltfFile file;
};

TEST_F(AutomaticExposure, LightThatWasSetByEyeStandsAsItIs) {
    for (const double lux : {0.0, 0.1, 1.0, 3.0}) {
        EXPECT_EQ(stopsUnder(lux), 0) << lux;
    }
    EXPECT_EQ(stopsFor(builtInScene("spot")), 0);
}

TEST_F(AutomaticExposure, WhiteWouldComeOutWhiteWhateverThePaint) {
    file.pbr() = {{"baseColorFactor", {0.1, 0, 0, 1}}, {"roughnessFactor", 0.1}};
    for (const float lux : {0.001f, 4.f, 11.f, 100'000.f}) {
        EXPECT_NEAR(stopsUnder(lux), stopsForWhite(lux), 0.01f) << lux;
    }
}

TEST_F(AutomaticExposure, ALampCountsByTheLightThatArrives) {
    file.light() = {{"type", "point"}};
    file.json["nodes"][1]["translation"] = {0, 0, 5};
    EXPECT_NEAR(stopsUnder(10'000), stopsForWhite(400), 0.05f);
    file.json["nodes"][1]["translation"] = {0, 0, 100};
    EXPECT_EQ(stopsUnder(10'000), 0);
}

TEST_F(AutomaticExposure, AGlowNeitherDarkensThePictureNorIsBurntOut) {
    file.material()["emissiveFactor"] = {1, 1, 1};
    file.material()["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = 10;
    EXPECT_EQ(stopsUnder(1), 0);
    EXPECT_EQ(stopsUnder(0.001), 0);
}

TEST_F(AutomaticExposure, ASkyCounts) {
    Scene scene = builtInScene("spot");
    scene.sky = Sky{
        .panorama = std::make_shared<Panorama>(Panorama{{8, 4}, std::vector(32, glm::vec3(4096))})};
    EXPECT_NEAR(stopsFor(scene), -12, 0.1f);
}

TEST_F(AutomaticExposure, BounceLightCountsWhereThereIsNoOther) {
    file.light()["intensity"] = 0;
    file.json["nodes"][2]["translation"] = {0, 0, 0.5};
    Scene scene = open(file.save(folder));
    const Material panel{.lit = {.diffuse = glm::vec3(0), .emission = glm::vec3(4096)}};
    const glm::mat4 above = glm::scale(glm::translate(glm::mat4(1), {0, 0, 1}), {3, 3, -1});
    scene.add(Object{0, scene.add(panel), above});
    EXPECT_NEAR(stopsFor(scene, {.bounce = true, .probes = 64}), -12, 0.5f);
}

using BrightEdge = PictureTest;

TEST_F(BrightEdge, IsShownByTheShareOfThePixelThatItCovers) {
    GltfFile file;
    file.material()["emissiveFactor"] = {1, 1, 1};
    file.material()["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = 10;
    file.light()["intensity"] = 0;
    const Scene scene = open(file.save(folder));
    const glm::vec3 edge(1, 0, 0); // runs down the middle of a pixel
    for (const Path path : {Path::Forward, Path::Deferred}) {
        EXPECT_TRUE(isClose(draw(scene, {.path = path}, {66, 66}).at(edge).r, 5.f));
        const Picture shown = show(scene, {.path = path}, {66, 66});
        EXPECT_TRUE(isClose(chiaro::srgbToLinear(shown.at(edge)),
                            chiaro::srgbToLinear(shown.at({0, 0, 0})) / 2.f, {.relative = 1e-3f}));
    }
}

} // namespace
} // namespace viewer::test
