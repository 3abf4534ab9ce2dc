#include "support/close.hpp"
#include "support/random.hpp"

#include <chiaro/tone_mapping.hpp>

#include <limits>

namespace chiaro::test {
namespace {

/// The specification's equations as they stand, with its letters.
Vec3 specifiedNeutral(glm::dvec3 c) {
    const double f90 = 0.04;
    const double ks = 0.8 - f90;
    const double x = std::min({c.r, c.g, c.b});
    const double f = x <= 2 * f90 ? x - x * x / (4 * f90) : f90;
    const double p = std::max({c.r, c.g, c.b}) - f;
    const double pn = 1 - (1 - ks) * (1 - ks) / (p + 1 - 2 * ks);
    const double g = 1 / (0.15 * (p - pn) + 1);
    return p <= ks ? c - f : (c - f) * pn / p * g + pn * (1 - g);
}

TEST(Exposure, EachStopDoubles) {
    EXPECT_EQ(expose({1, 2, 3}, 2), Vec3(4, 8, 12));
    EXPECT_EQ(expose({1, 2, 3}, -1), Vec3(0.5f, 1, 1.5f));
}

TEST(Exposure, CameraSaturatesAtItsExposureValue) {
    EXPECT_TRUE(isClose(expose(Vec3(1.2f * 32768), stopsAtEv100(15)), Vec3(1)));
}

TEST(ToneMapping, NeutralGivesBackBaseColours) {
    EXPECT_TRUE(isClose(toneMapNeutral({0.08f, 0.5f, 0.8f}), {0.04f, 0.46f, 0.76f}));
}

TEST(ToneMapping, NeutralFollowsItsSpecification) {
    Random random(1);
    for (int i = 0; i < 10000; ++i) {
        const Vec3 color = glm::exp(random.vector(-6, 6));
        ASSERT_TRUE(isClose(toneMapNeutral(color), specifiedNeutral(color)));
    }
}

TEST(ToneMapping, AcesMatchesWorkedValues) {
    EXPECT_TRUE(isClose(toneMapAces({0.18f, 1, 7.25f}), {0.266899f, 0.803797f, 1}));
}

TEST(ToneMapping, CurvesRiseFromBlackToWhiteAndStayThere) {
    for (const auto curve : {toneMapNeutral, toneMapAces}) {
        EXPECT_EQ(curve(Vec3(-1)), Vec3(0));
        EXPECT_TRUE(isClose(curve({std::numeric_limits<float>::infinity(), 1e30f, 9}), Vec3(1)));
        float previous = 0;
        for (int eighths = -100; eighths <= 1000; ++eighths) {
            const float shown = curve(Vec3(std::exp2(static_cast<float>(eighths) / 8))).x;
            ASSERT_GE(shown, previous);
            ASSERT_LE(shown, 1);
            previous = shown;
        }
    }
}

} // namespace
} // namespace chiaro::test
