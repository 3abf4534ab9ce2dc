#include "support/close.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace chiaro::test {

testing::AssertionResult isClose(float actual, float expected, Tolerance tolerance) {
    const float allowed = tolerance.absolute + tolerance.relative * std::abs(expected);
    if (std::isfinite(expected) && std::abs(actual - expected) <= allowed) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << actual << " is not within " << allowed << " of " << expected;
}

testing::AssertionResult isClose(Vec3 actual, Vec3 expected, Tolerance tolerance) {
    for (int i = 0; i < 3; ++i) {
        if (auto result = isClose(actual[i], expected[i], tolerance); !result) {
            return result << " in component " << i;
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult isClose(const Radiance& actual, const Radiance& expected,
                                 Tolerance tolerance) {
    for (const auto& [name, term] :
         {std::pair{"ambient", &Radiance::ambient}, std::pair{"diffuse", &Radiance::diffuse},
          std::pair{"specular", &Radiance::specular},
          std::pair{"transmission", &Radiance::transmission},
          std::pair{"indirect", &Radiance::indirect}}) {
        if (auto result = isClose(actual.*term, expected.*term, tolerance); !result) {
            return result << " of " << name;
        }
    }
    return testing::AssertionSuccess();
}

Tolerance toleranceFor(const Material& material) {
    switch (material.model) {
    case Model::Lambert:
        return {};
    case Model::Phong:
    case Model::BlinnPhong:
        return {.relative = std::max(1e-4f, 5e-7f * material.shininess)};
    default:
        return {.relative = 1e-3f};
    }
}

bool isFinite(Vec3 value) {
    return std::isfinite(value.x) && std::isfinite(value.y) && std::isfinite(value.z);
}

} // namespace chiaro::test
