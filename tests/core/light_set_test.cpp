#include "support/close.hpp"
#include "support/errors.hpp"
#include "support/random.hpp"

#include <chiaro/scene.hpp>

namespace chiaro::test {
namespace {

Light anyLight(Random& random) {
    return random.oneOf<Light>(
        {random.light<DirectionalLight>(), random.light<PointLight>(), random.light<SpotLight>()});
}

Radiance shadeAny(const Light& light, const Material& material, const Surface& surface) {
    return std::visit([&](const auto& kind) { return shade(kind, material, surface); }, light);
}

/// A set beside a plain list of what it should hold, and a reader that copies only the chunks
/// whose revisions are new, as the GPU's does.
class LightSetModel : public testing::Test {
protected:
    void changeSomething() {
        const float choice = random.uniform();
        if (live.empty() || choice < 0.35f) {
            const Light light = anyLight(random);
            live.emplace_back(set.add(light), light);
            return;
        }
        const auto chosen = live.begin() + random.integer(0, static_cast<int>(live.size()) - 1);
        if (choice < 0.55f) {
            set.set(chosen->first, chosen->second = anyLight(random));
        } else if (choice < 0.7f) {
            move(chosen->first, chosen->second);
        } else {
            set.remove(chosen->first);
            removed.push_back(chosen->first);
            live.erase(chosen);
        }
    }

    void move(LightId id, Light& light) {
        if (auto* point = std::get_if<PointLight>(&light)) {
            set.move(id, point->position = random.vector(-5, 5));
        } else if (auto* spot = std::get_if<SpotLight>(&light)) {
            set.move(id, spot->position = random.vector(-5, 5));
        }
    }

    void checkContents() {
        ASSERT_EQ(set.size(), live.size());
        const Material material = random.material(Model::BlinnPhong);
        const Surface surface = random.surface();
        Radiance sum;
        for (const auto& [id, light] : live) {
            const Radiance expected = shadeAny(light, material, surface);
            ASSERT_TRUE(isClose(shadeAny(set.get(id), material, surface), expected, {0, 0}));
            ASSERT_EQ(set.ids()[set.indexOf(id)], id);
            sum += expected;
        }
        ASSERT_TRUE(isClose(shade(set, material, surface), sum));
        ASSERT_TRUE(std::none_of(removed.begin(), removed.end(),
                                 [&](LightId id) { return set.contains(id); }));
    }

    void checkReader() {
        const detail::LightRows& rows = set.rows();
        for (std::size_t row = 0; row < copies.size(); ++row) {
            copies[row].resize(set.size(), Vec4(-1));
            for (std::size_t i = 0; i < set.size(); ++i) {
                const auto chunk = rows.chunks()[i / detail::LightRows::chunkSize];
                if ((row == CHIARO_ROW_PLACE ? chunk.moved : chunk.changed) > seen) {
                    copies[row][i] = rows.row(row)[i];
                }
                ASSERT_EQ(copies[row][i], rows.row(row)[i]) << "row " << row << " of light " << i;
            }
        }
        seen = rows.revision();
        for (std::size_t i = 0; i < set.size(); ++i) {
            ASSERT_EQ(detail::LightRows::reachesEverywhere(rows.place(i).w),
                      i < rows.unlimitedCount());
        }
    }

    Random random{1};
    LightSet set;
    std::vector<std::pair<LightId, Light>> live;
    std::vector<LightId> removed;
    std::array<std::vector<Vec4>, CHIARO_ROW_COUNT> copies;
    std::uint64_t seen = 0;
};

TEST_F(LightSetModel, AgreesAfterEveryChange) {
    for (int step = 0; step < 3000 && !HasFailure(); ++step) {
        SCOPED_TRACE(step);
        changeSomething();
        checkContents();
        if (random.chance()) {
            checkReader();
        }
    }
    EXPECT_GT(set.size(), 2 * detail::LightRows::chunkSize);
}

TEST(LightSet, BadInputNamesItsCauseAndChangesNothing) {
    LightSet lights;
    const LightId gone = lights.add(PointLight{});
    lights.remove(gone);
    const LightId lamp = lights.add(PointLight{.position = {1, 2, 3}});
    const LightId sun = lights.add(DirectionalLight{});
    const std::uint64_t revision = lights.rows().revision();
    const std::array<glm::vec3, 2> places{glm::vec3(0), glm::vec3(0)};

    EXPECT_THAT([&] { lights.add(SpotLight{.range = -1}); }, failsWith("SpotLight.range"));
    EXPECT_THAT([&] { lights.set(lamp, PointLight{.intensity = -1}); }, failsWith("intensity"));
    EXPECT_THAT([&] { lights.set(gone, PointLight{}); }, failsWith("stale"));
    EXPECT_THAT([&] { lights.remove(gone); }, failsWith("stale"));
    EXPECT_THAT([&] { return lights.get(LightId{}); }, failsWith("stale"));
    EXPECT_THAT([&] { return lights.get<SpotLight>(lamp); }, failsWith("another kind"));
    EXPECT_THAT([&] { lights.move(lamp, {0, 1e10f, 0}); }, failsWith("position"));
    EXPECT_THAT([&] { lights.move(std::array{lamp, sun}, places); }, failsWith("DirectionalLight"));
    EXPECT_THAT([&] { lights.move(std::array{lamp}, places); }, failsWith("1 ids and 2"));
    EXPECT_THAT([&] { lights.setAmbient({0, -1, 0}); }, failsWith("ambient"));

    EXPECT_EQ(lights.size(), 2);
    EXPECT_EQ(lights.rows().revision(), revision);
    EXPECT_EQ(lights.get<PointLight>(lamp).position, Vec3(1, 2, 3));
    EXPECT_EQ(lights.ambient(), Vec3(0));
}

TEST(LightSet, CopyIsIndependentAndKnowsTheSameIds) {
    LightSet lights;
    const LightId lamp = lights.add(PointLight{.range = 4});
    const LightSet copy = lights;
    lights.set(lamp, PointLight{.range = 5});
    EXPECT_EQ(copy.get<PointLight>(lamp).range, 4);
    EXPECT_NE(copy.rows().identity().token(), lights.rows().identity().token());
}

TEST(LightSet, RefusesTheIdsOfAnUnrelatedSet) {
    LightSet lights;
    LightSet other = lights; // a copy from before the first light has nothing in common with it
    const LightId own = lights.add(PointLight{});
    const LightId foreign = other.add(PointLight{});
    EXPECT_FALSE(lights.contains(foreign));
    EXPECT_THAT([&] { lights.remove(foreign); }, failsWith("another LightSet"));
    EXPECT_THAT([&] { return LightSet{}.get(foreign); }, failsWith("another LightSet"));
    EXPECT_TRUE(lights.contains(own));

    other = {};
    other.add(PointLight{});
    EXPECT_FALSE(other.contains(foreign));
    other = lights;
    EXPECT_TRUE(other.contains(own));
}

TEST(LightSet, AMovedFromSetKeepsNoTraceOfItsLights) {
    LightSet lights;
    lights.add(PointLight{.ambient = Vec3(1)});
    LightSet other = std::move(lights);
    lights.clear(); // NOLINT(bugprone-use-after-move)
    EXPECT_EQ(lights.rows().extrasCount(), 0);

    lights = std::move(other);
    other.clear(); // NOLINT(bugprone-use-after-move)
    EXPECT_EQ(lights.rows().extrasCount(), 1);
    EXPECT_EQ(other.rows().extrasCount(), 0);
}

TEST(LightSet, ClearKeepsTheAmbientColourAndRetiresEveryId) {
    LightSet lights;
    lights.setAmbient({1, 2, 3});
    const LightId lamp = lights.add(PointLight{});
    lights.clear();
    EXPECT_TRUE(isClose(shade(lights, Material{}, Surface{}), {.ambient = {0.2f, 0.4f, 0.6f}}));
    lights.add(PointLight{});
    EXPECT_FALSE(lights.contains(lamp));
}

} // namespace
} // namespace chiaro::test
