#pragma once

#include <chiaro/types.hpp>

#include <gtest/gtest.h>

namespace chiaro::test {

/// A value may be off by `absolute` plus `relative` times the expected value.
struct Tolerance {
    float relative = 1e-4f;
    float absolute = 1e-6f;
};

/// For `EXPECT_TRUE`. NaN and infinity are close to nothing.
testing::AssertionResult isClose(float actual, float expected, Tolerance tolerance = {});
testing::AssertionResult isClose(Vec3 actual, Vec3 expected, Tolerance tolerance = {});
testing::AssertionResult isClose(const Radiance& actual, const Radiance& expected,
                                 Tolerance tolerance = {});

/// Between the CPU and a GPU, for this material. `pow` loses digits as its exponent grows.
[[nodiscard]] Tolerance toleranceFor(const Material& material);

[[nodiscard]] bool isFinite(Vec3 value);

/// For unit vectors, whose small components are no more exact than their large ones.
inline constexpr Tolerance directionTolerance{.relative = 0, .absolute = 1e-5f};

} // namespace chiaro::test
