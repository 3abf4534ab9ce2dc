#include "support/close.hpp"
#include "support/errors.hpp"
#include "support/light_sets.hpp"
#include "support/lights.hpp"

#include <chiaro/scene.hpp>

#include <future>

namespace chiaro::test {
namespace {

std::vector<Surface> randomSurfaces(Random& random, std::size_t count) {
    std::vector<Surface> surfaces(count);
    std::ranges::generate(surfaces, [&] { return random.surface(); });
    return surfaces;
}

/// With none of the set's storage, early exits or culling.
Radiance sumOfEach(const LightSet& lights, const Material& material, const Surface& surface) {
    Radiance sum{.ambient = lights.ambient() * material.ambient};
    for (const LightId id : lights.ids()) {
        std::visit([&](const auto& light) { sum += shade(light, material, surface); },
                   lights.get(id));
    }
    return sum;
}

TEST(Batch, IsTheSumOfEachLightForEveryModel) {
    Random random(1);
    for (const bool extras : {false, true}) {
        const LightSet lights = randomLights(random, 200, extras);
        const std::vector<Surface> surfaces = randomSurfaces(random, 1500);
        std::vector<Material> materials(surfaces.size());
        for (std::size_t i = 0; i < materials.size(); ++i) {
            materials[i] = random.material(allModels[i % allModels.size()]);
        }
        std::vector<Radiance> results(surfaces.size());
        shade(lights, materials, surfaces, results);
        for (std::size_t i = 0; i < surfaces.size(); ++i) {
            ASSERT_TRUE(isClose(results[i], sumOfEach(lights, materials[i], surfaces[i]))) << i;
        }
    }
}

std::vector<std::size_t> lightsAt(const LightGrid& grid, Vec3 position) {
    std::vector<std::size_t> indices;
    grid.forEachLight(position,
                      [&](std::size_t index, const Arrival&) { indices.push_back(index); });
    return indices;
}

TEST(LightGrid, FindsEveryLightWhateverTheSurfacesLookLike) {
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const float scale = random.oneOf({0.01f, 1.f, 1000.f});
        const Vec3 origin = random.direction() * scale * random.oneOf({0.f, 10000.f});
        // A volume, a plane, a line or a single point.
        const Vec3 shape =
            scale * random.oneOf({Vec3(1), Vec3(1), Vec3(1, 0, 1), Vec3(0, 0, 1), Vec3(0)});
        LightSet lights;
        std::vector<Surface> surfaces;
        for (int i = 0; i < 300; ++i) {
            const Vec3 position = origin + shape * random.vector(-10, 10);
            const Vec3 fromLight = random.direction();
            const Vec3 axis =
                glm::normalize(fromLight + random.direction() * random.logUniform(1e-4f, 3));
            const float distance = scale * random.logUniform(0.1f, 5);
            // The point is just within both the range and the cone.
            lights.add(SpotLight{
                .position = position - fromLight * distance,
                .range = distance * 1.00001f,
                .direction = axis,
                .cutoff =
                    std::min(2 * std::asin(glm::distance(axis, fromLight) / 2) * 1.00001f, 3.14f)});
            surfaces.insert(surfaces.end(), 10, {.position = position});
        }
        if (seed % 8 == 0) {
            surfaces.push_back({.position = Vec3(1e8f)});
            surfaces.push_back({.position = Vec3(NAN)});
        }
        const LightGrid sorted(lights, surfaces);
        std::size_t found = 0;
        for (std::size_t i = 0; i < surfaces.size(); i += 10) {
            const std::vector<std::size_t> expected =
                lightsAt(LightGrid(lights), surfaces[i].position);
            ASSERT_EQ(lightsAt(sorted, surfaces[i].position), expected) << seed << " " << i;
            found += expected.size();
        }
        EXPECT_GT(found, 50U);
    }
}

TEST(Batch, ThreadsShareOneSet) {
    Random random(2);
    const LightSet lights = randomLights(random, 300, true);
    const Material material = random.material(Model::Pbr);
    const std::vector<Surface> surfaces = randomSurfaces(random, 8000);
    std::vector<Radiance> results(surfaces.size());
    std::vector<std::future<void>> threads(4);
    for (std::size_t i = 0; i < threads.size(); ++i) {
        threads[i] = std::async(std::launch::async, [&, i] {
            shade(lights, material, std::span(surfaces).subspan(2000 * i, 2000),
                  std::span(results).subspan(2000 * i, 2000));
        });
    }
    threads.clear();
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        ASSERT_TRUE(isClose(results[i], shade(lights, material, surfaces[i]))) << i;
    }
}

TEST(Batch, RefusesSpansOfDifferentLengths) {
    const std::vector<Surface> surfaces(3);
    std::vector<Radiance> results(2);
    const std::vector<Material> materials(2);
    EXPECT_THAT([&] { shade(LightSet{}, Material{}, surfaces, results); },
                failsWith("3 surfaces", "2 results"));
    results.resize(3);
    EXPECT_THAT([&] { shade(LightSet{}, materials, surfaces, results); }, failsWith("2 materials"));
}

} // namespace
} // namespace chiaro::test
