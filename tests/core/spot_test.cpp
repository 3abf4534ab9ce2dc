#include "support/close.hpp"
#include "support/lights.hpp"
#include "support/random.hpp"

#include <chiaro/arrival.hpp>
#include <chiaro/spot.hpp>

namespace chiaro::test {
namespace {

TEST(SpotCone, HardEdgeCutsOffAtTheHalfAngle) {
    for (const float degrees : {0.01f, 1.f, 30.f, 90.f, 170.f}) {
        const SpotLight spot{.cutoff = glm::radians(degrees)};
        EXPECT_EQ(coneFactor(spot, atDegrees(degrees * 0.999f)), 1) << degrees;
        EXPECT_EQ(coneFactor(spot, atDegrees(degrees * 1.001f)), 0) << degrees;
    }
}

TEST(SpotCone, CutoffOfPiIsNoConeAtAll) {
    const SpotLight spot{.cutoff = glm::radians(180.f), .penumbra = 1, .exponent = 8};
    for (const float degrees : {0.f, 90.f, 180.f}) {
        EXPECT_EQ(coneFactor(spot, atDegrees(degrees)), 1);
    }
}

TEST(SpotCone, AxisIsFullyLitHoweverNarrow) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const SpotLight spot{.direction = random.vector(-9, 9),
                             .cutoff = glm::radians(random.oneOf({0.f, 1e-4f, 0.01f, 1.f})),
                             .penumbra = random.oneOf({0.f, 0.5f, 1.f})};
        ASSERT_TRUE(isClose(arrive(spot, spot.direction * 3.f).cone, 1, {.relative = 1e-6f}));
    }
}

TEST(SpotCone, MatchesTheFormulaInCosines) {
    Random random(2);
    for (int i = 0; i < 10000; ++i) {
        const auto spot = random.light<SpotLight>();
        const Vec3 toLight = random.direction();
        const double cosine = -glm::dot(glm::normalize(glm::dvec3(spot.direction)), {toLight});
        const double outer = std::cos(double{spot.cutoff});
        const double inner = std::cos(spot.cutoff * (1.0 - spot.penumbra));
        const double ramp = std::clamp((cosine - outer) / (inner - outer), 0.0, 1.0);
        const double expected = std::pow(std::max(cosine, 0.0), spot.exponent) * ramp * ramp;
        ASSERT_NEAR(coneFactor(spot, toLight), expected, 1e-4) << i;
    }
}

} // namespace
} // namespace chiaro::test
