#include "support/close.hpp"

#include <chiaro/srgb.hpp>

#include <glm/gtc/color_space.hpp>

namespace chiaro::test {
namespace {

TEST(Srgb, DecodesEveryByteAsGlmDoesAndEncodesItBack) {
    for (int byte = 0; byte < 256; ++byte) {
        const Vec3 encoded = Vec3(byte, 255 - byte, byte % 16) / 255.f;
        ASSERT_TRUE(isClose(srgbToLinear(encoded), glm::convertSRGBToLinear(encoded)));
        ASSERT_TRUE(isClose(linearToSrgb(srgbToLinear(encoded)), encoded));
    }
}

TEST(Srgb, DoesNotClamp) {
    EXPECT_TRUE(isClose(srgbToLinear(linearToSrgb({-0.5f, 4, 1e6f})), {-0.5f, 4, 1e6f}));
}

} // namespace
} // namespace chiaro::test
