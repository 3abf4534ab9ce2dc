#include "window/desktop.hpp"

namespace viewer::test {
namespace {

/// The example's picture, once it has one. Fails if it prints an error.
Image pictureOf(const std::string& example, const std::string& title) {
    const OpenWindow window({program("chiaro-example-" + example)}, title);
    EXPECT_TRUE(eventually([&] { return window.screenshot().mean.r > 0.01f; }));
    EXPECT_EQ(window.process.errors(), "");
    return window.screenshot();
}

/// The share of pixels in which one channel clearly leads another.
double shareLeading(const Image& image, int channel, int other) {
    const auto leads = [&](glm::u8vec4 color) { return color[channel] > color[other] + 60; };
    return static_cast<double>(std::ranges::count_if(image.texels, leads)) /
           static_cast<double>(image.texels.size());
}

TEST(Examples, OneLightCastsAnOrangePoolInTheDark) {
    const Image picture = pictureOf("one-light", "One light");
    EXPECT_GT(shareLeading(picture, 0, 2), 0.05);
    EXPECT_EQ(picture.at({5, 5}), glm::u8vec4(0, 0, 0, 255));
}

TEST(Examples, ManyLightsShowEveryHue) {
    const Image picture = pictureOf("many-lights", "Many lights");
    for (int channel = 0; channel < 3; ++channel) {
        EXPECT_GT(shareLeading(picture, channel, (channel + 1) % 3), 0.05);
    }
}

TEST(Examples, GoochRunsFromWarmToCool) {
    const Image picture = pictureOf("custom-model", "Custom model");
    EXPECT_GT(shareLeading(picture, 0, 2), 0.01);
    EXPECT_GT(shareLeading(picture, 2, 0), 0.01);
}

TEST(Examples, ThePortFromGlLightIsTheSamePicture) {
    const Image picture = pictureOf("fixed-function", "glLight");
    const glm::ivec2 half = picture.size / glm::ivec2(2, 1);
    int lit = 0;
    int different = 0;
    for (int y = 0; y < half.y; ++y) {
        for (int x = 0; x < half.x; ++x) {
            const glm::ivec4 fixed(picture.at({x, y}));
            const glm::ivec4 ported(picture.at({x + half.x, y}));
            lit += fixed.r > 100 ? 1 : 0;
            different +=
                glm::any(glm::greaterThan(glm::abs(fixed - ported), glm::ivec4(1))) ? 1 : 0;
        }
    }
    EXPECT_GT(lit, 10'000);
    // The halves lie at different x, where a few outline pixels round the other way.
    EXPECT_LT(different, 20);
}

} // namespace
} // namespace viewer::test
