#pragma once

#include <chiaro/types.hpp>

#include <cstdint>
#include <random>

namespace chiaro::test {

/// Seeded values that are the same with every standard library. Draw them in separate statements
/// or within braces, because the order of a function's arguments is not fixed.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    float uniform(float least = 0, float most = 1);
    /// As likely in each decade.
    float logUniform(float least, float most);
    /// Both ends included.
    int integer(int least, int most);
    bool chance(float probability = 0.5f) { return uniform() < probability; }

    template <class T>
    T oneOf(std::initializer_list<T> values) {
        return values.begin()[integer(0, static_cast<int>(values.size()) - 1)];
    }

    /// Each component uniform.
    Vec3 vector(float least = 0, float most = 1);
    /// Unit length, uniform over the sphere.
    Vec3 direction();

    /// Valid, with every field drawn. Lights and surfaces lie within 5 of the origin on each axis.
    template <class L>
    L light();
    Material material(Model model);
    Surface surface();

private:
    template <class L>
    L coloredLight();
    template <class L>
    L placedLight();

    std::mt19937 engine_;
};

template <>
DirectionalLight Random::light();
template <>
PointLight Random::light();
template <>
SpotLight Random::light();

} // namespace chiaro::test
