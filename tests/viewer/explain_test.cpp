#include "support/picture.hpp"
#include "support/process.hpp"
#include "viewer/built_in/built_in.hpp"
#include "viewer/compare/difference.hpp"
#include "viewer/explain/table.hpp"

#include <chiaro/heat.hpp>

namespace viewer::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using Explaining = PictureTest;

constexpr glm::ivec2 size(64, 36);

TEST_F(Explaining, TheRowsSumToTheGpusPixelInEveryShading) {
    Scene scene = builtInScene("lights");
    renderer.load(scene);
    for (const Shading shading : {Shading::Flat, Shading::Gouraud, Shading::Phong}) {
        scene.setShading(shading);
        const PixelExplanation explanation = explainPixel(renderer, scene, {}, size, {30, 25});
        const Table table = tableOf(scene, explanation);
        const auto totalOf = [](const Table::Row& row) {
            return std::get<glm::vec3>(row.cells.rbegin()[1]);
        };
        ASSERT_EQ(table.rows.size(), scene.lights.size() + 6);
        glm::vec3 sum(0);
        for (const Table::Row& row : std::span(table.rows).first(table.rows.size() - 2)) {
            sum += totalOf(row);
        }
        EXPECT_GT(totalOf(table.rows.front()).r, 0.1f);
        EXPECT_TRUE(isClose(sum, totalOf(table.rows.rbegin()[1])));
        EXPECT_TRUE(isClose(sum, totalOf(table.rows.back()), {.relative = 1e-3f}));
    }
}

TEST_F(Explaining, TheViewsOfTermsAndOfLightsEachSumToThePicture) {
    const Scene scene = builtInScene("spot");
    const auto sumOf = [&](const std::vector<Settings>& views) {
        glm::vec3 sum(0);
        for (const Settings& view : views) {
            sum += draw(scene, view, size).at(scene.camera.target());
        }
        return sum;
    };
    const glm::vec3 whole = sumOf({{}});
    EXPECT_TRUE(isClose(
        sumOf({{Show::Ambient}, {Show::Diffuse}, {Show::Specular}, {Show::Indirect}}), whole));
    std::vector<Settings> lights{{Show::Ambient}, {Show::Indirect}};
    for (int light = 0; light < std::ssize(scene.lights); ++light) {
        lights.push_back({Show::OneLight, light});
    }
    EXPECT_TRUE(isClose(sumOf(lights), whole));
    EXPECT_GT(sumOf({{Show::Diffuse}}).r, 0);
}

TEST_F(Explaining, TheDifferenceViewMapsEachPixelsShareOfTheTolerance) {
    const Scene scene = builtInScene("spot");
    renderer.load(scene);
    const std::vector<Sample> samples = readSamples(renderer, scene, {}, size);
    const std::vector<float> shares =
        renderDifference(renderer, scene, {Show::Difference}, size)->shares;
    const auto worst = std::ranges::max_element(shares);
    const glm::ivec2 pixel = samples.at(static_cast<std::size_t>(worst - shares.begin())).pixel;
    const int place = (size.y - 1 - pixel.y) * size.x + pixel.x;
    EXPECT_GT(*worst, 0);
    EXPECT_LE(*worst, 1);
    EXPECT_EQ(glm::vec3(renderer.frame().read().at(static_cast<std::size_t>(place))),
              chiaro::heat(32 * *worst));
}

TEST(ExplainOption, PrintsTheTableOrSaysWhyNot) {
    const auto explaining = [](const char* pixel) {
        return std::vector<std::string>{program("chiaro-view"), "--size", "64x36", "--explain",
                                        pixel};
    };
    Process land(explaining("30,25"));
    EXPECT_EQ(land.wait(), 0);
    EXPECT_THAT(land.output(),
                ContainsRegex("Lantern.*Sun.*facing away.*Torch.*outside the cone.*sum.*GPU"));
    Process sky(explaining("0,0"));
    EXPECT_EQ(sky.wait(), 0);
    EXPECT_THAT(sky.output(), HasSubstr("background"));
    Process outside(explaining("64,0"));
    EXPECT_EQ(outside.wait(), 1);
    EXPECT_THAT(outside.errors(), HasSubstr("0,0 to 63,35"));
}

} // namespace
} // namespace viewer::test
