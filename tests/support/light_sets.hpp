#pragma once

#include "support/random.hpp"

#include <chiaro/light_set.hpp>

namespace chiaro::test {

/// A sun, an unlimited spot and `count` small lights among `Random`'s surfaces. Without `extras`
/// they keep every optional term at its default, which shaders have a shorter loop for.
inline LightSet randomLights(Random& random, int count, bool extras) {
    LightSet lights;
    lights.setAmbient(random.vector());
    const auto add = [&](const auto& light, const auto& plain) {
        lights.add(extras ? light : plain);
    };
    const auto addSpot = [&](float range) {
        auto spot = random.light<SpotLight>();
        spot.range = range;
        add(spot, SpotLight{spot.position, range, spot.direction, spot.cutoff, spot.penumbra});
    };
    const auto sun = random.light<DirectionalLight>();
    add(sun, DirectionalLight{sun.direction, sun.color});
    addSpot(unlimited);
    for (int i = 0; i < count / 2; ++i) {
        auto point = random.light<PointLight>();
        point.range = random.uniform(1, 3);
        add(point, PointLight{point.position, point.range, point.color});
        addSpot(random.uniform(1, 3));
    }
    return lights;
}

} // namespace chiaro::test
