#include "support/errors.hpp"
#include "support/random.hpp"

#include <chiaro/probe_lattice.hpp>

namespace chiaro::test {
namespace {

TEST(ProbeLattice, SurroundsAnyBoundsWithinItsCount) {
    Random random(1);
    for (int i = 0; i < 300; ++i) {
        const float scale = random.logUniform(1e-3f, 1e5f);
        const Vec3 low = random.vector(-10, 10) * scale;
        const Vec3 size{scale, scale * random.logUniform(0.01f, 100), scale * random.oneOf({0, 1})};
        const int probes = random.integer(ProbeLattice::fewestProbes, ProbeLattice::mostProbes);
        const ProbeLattice lattice = fitProbes({low, low + size}, probes);

        ASSERT_LE(lattice.size(), probes);
        ASSERT_TRUE(detail::isWithin(Vec3(lattice.counts), 3, ProbeLattice::longestSide));
        ASSERT_TRUE(detail::isWithin((low - lattice.bounds().low) / lattice.spacing, 0.8f, 1.2f));
        ASSERT_TRUE(
            detail::isWithin((lattice.bounds().high - low - size) / lattice.spacing, 0.5f, 1.2f));
        ASSERT_TRUE(detail::isWithin(lattice.spacing / lattice.spacing.x, 0.47f, 2.1f));
    }
}

TEST(ProbeLattice, UsesWhatItIsGiven) {
    EXPECT_EQ(fitProbes({Vec3(0), Vec3(2)}, 1000).counts, IVec3(10));
    EXPECT_EQ(fitProbes({Vec3(0), Vec3(2)}, 27).counts, IVec3(3));
}

TEST(ProbeLattice, BadInputNamesTheField) {
    const auto fit = [](Bounds bounds, int probes) {
        return [=] { return fitProbes(bounds, probes); };
    };
    EXPECT_THAT(fit({}, 100), failsWith("bounds' size"));
    EXPECT_THAT(fit({Vec3(1), Vec3(2, 0, 2)}, 100), failsWith("Bounds.high"));
    EXPECT_THAT(fit({Vec3(NAN), Vec3(1)}, 100), failsWith("Bounds.low"));
    EXPECT_THAT(fit({Vec3(0), Vec3(1)}, 26), failsWith("probes", "27"));
    EXPECT_THAT(fit({Vec3(0), Vec3(1)}, 20000), failsWith("probes", "16384"));
}

} // namespace
} // namespace chiaro::test
