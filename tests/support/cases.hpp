#pragma once

#include "support/random.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace chiaro::test {

using LightTypes = testing::Types<DirectionalLight, PointLight, SpotLight>;

/// The arguments of one call to `shade`, laid out for std140.
template <class L>
struct ShadingCase {
    L light{};
    Material material{};
    alignas(16) Vec3 position{0, 0, 0};
    alignas(16) Vec3 normal{0, 0, 1};
    alignas(16) Vec3 toEye{0, 0, 1};

    [[nodiscard]] Surface surface() const { return {position, normal, toEye}; }
};

/// Ordinary values, the same on every call.
template <class L>
[[nodiscard]] std::vector<ShadingCase<L>> seededCases(Model model, int count);

/// Every combination of the directions and values at which a formula divides by zero or branches.
template <class L>
[[nodiscard]] std::vector<ShadingCase<L>> edgeCases(Model model);

/// Every field at one end or the other of what `validate` accepts.
template <class L>
[[nodiscard]] std::vector<ShadingCase<L>> extremeCases(Model model, int count);

} // namespace chiaro::test
