#include <chiaro/sky.hpp>

#include <gmock/gmock.h>

#include <cmath>

namespace chiaro::test {
namespace {

std::string faultOf(const SkySource& source) {
    const std::optional<Error> fault = validate(source);
    return fault ? fault->what() : "none";
}

TEST(SkySource, ValidateNamesTheField) {
    using testing::StartsWith;
    const std::vector<float> good{1, 2, -0.01f, 69120, 0, 0};
    const std::vector<float> nan{1, 2, 3, 4, NAN, 6};
    const std::vector<float> infinite{-INFINITY, 0, 0};
    const std::span<const float> pixel(good.data(), 3);

    EXPECT_EQ(faultOf(SkyGradient{}), "none");
    EXPECT_EQ(faultOf(SkyImage{good, 2, 1}), "none");
    EXPECT_EQ(faultOf(SkyCube{{pixel, pixel, pixel, pixel, pixel, pixel}, 1}), "none");
    EXPECT_THAT(faultOf(Vec3(-1)), StartsWith("Sky.color"));
    EXPECT_THAT(faultOf(SkyGradient{.horizon = Vec3(NAN)}), StartsWith("SkyGradient.horizon"));
    EXPECT_THAT(faultOf(SkyImage{}), StartsWith("SkyImage.width is 0"));
    EXPECT_THAT(faultOf(SkyImage{good, 2, 2}), StartsWith("SkyImage.pixels.size() is 6"));
    EXPECT_THAT(faultOf(SkyImage{good, 3, 1, 2}), StartsWith("SkyImage.channels is 2"));
    EXPECT_THAT(faultOf(SkyImage{nan, 2, 1}), StartsWith("SkyImage.pixels is nan"));
    EXPECT_THAT(faultOf(SkyCube{{pixel, pixel, pixel, infinite, pixel, pixel}, 1}),
                StartsWith("SkyCube.faces[3] is inf"));
}

} // namespace
} // namespace chiaro::test
