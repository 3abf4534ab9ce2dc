#include "support/gltf_file.hpp"
#include "support/picture.hpp"
#include "viewer/built_in/built_in.hpp"
#include "viewer/compare/compare.hpp"

namespace viewer::test {
namespace {

class ViewerShadows : public PictureTest {
protected:
    /// A square, and a small one whose shadow falls on its middle.
    ViewerShadows() {
        file.json["nodes"][1]["rotation"] = {0, std::sin(glm::pi<float>() / 8), 0,
                                             std::cos(glm::pi<float>() / 8)};
        file.json["nodes"].push_back(
            {{"mesh", 0}, {"translation", {0.5, 0, 0.5}}, {"scale", {0.2, 0.2, 1}}});
        file.json["scenes"][0]["nodes"].push_back(3);
    }

    GltfFile file;
};

TEST_F(ViewerShadows, AreOnForAFileUntilTurnedOff) {
    const Scene scene = open(file.save(folder));
    const Picture shadowed = draw(scene);
    EXPECT_EQ(shadowed.at({0, 0, 0}).r, 0);
    EXPECT_GT(shadowed.at({0, 0.5f, 0}).r, 0.5f);
    EXPECT_GT(draw(scene, {.shadows = false}).at({0, 0, 0}).r, 0.5f);
    EXPECT_EQ(draw(scene).at({0, 0, 0}).r, 0);
}

TEST_F(ViewerShadows, HaveViewsOfTheCascadesAndTheAtlas) {
    const Scene scene = open(file.save(folder));
    const Picture cascades = draw(scene, {.show = Show::Cascades});
    EXPECT_GT(cascades.at({0, 0.5f, 0}).r, 3 * cascades.at({0, 0.5f, 0}).g) << "the first is red";
    EXPECT_LT(cascades.at({0, 0, 0}).r, cascades.at({0, 0.5f, 0}).r / 2);
    const Picture atlas = draw(scene, {.show = Show::Atlas});
    EXPECT_NE(atlas.pixels.front(), atlas.pixels[atlas.pixels.size() / 2]);
}

TEST_F(ViewerShadows, SunsPastTheLimitCastNoneAndSaySo) {
    Scene scene = open(file.save(folder));
    for (int i = 0; i < 4; ++i) {
        scene.add("Another", chiaro::DirectionalLight{});
    }
    EXPECT_THAT(scene.warnings, testing::ElementsAre(testing::HasSubstr("first 4 directional")));
    EXPECT_NO_THROW(std::ignore = draw(scene));
}

TEST_F(ViewerShadows, TheComparisonNoticesThemMissing) {
    const Scene scene = builtInScene("shadows");
    renderer.load(scene);
    const std::vector<Sample> samples = readSamples(renderer, scene, {}, {96, 54});
    EXPECT_GT(compare(scene, {renderer.view()}, samples).pastTolerance, samples.size() / 5);
}

} // namespace
} // namespace viewer::test
