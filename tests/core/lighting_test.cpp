#include "support/cases.hpp"
#include "support/close.hpp"
#include "support/lights.hpp"

#include <chiaro/lighting.hpp>

namespace chiaro::test {
namespace {

TEST(Stages, ColorAddsTheTermsAndTheEmission) {
    Radiance sum{Vec3(1), Vec3(2), Vec3(4), Vec3(8), Vec3(16)};
    sum += sum;
    EXPECT_EQ(color({.emission = {0, 1, 2}}, sum), Vec3(62, 63, 64));
}

TEST(Stages, AddUpToShade) {
    Random random(1);
    for (const Model model : allModels) {
        for (const auto& one : seededCases<SpotLight>(model, 200)) {
            const auto sun = random.light<DirectionalLight>();
            Radiance sum;
            for (const Arrival& arrival :
                 {arrive(one.light, one.position), arrive(sun, one.position)}) {
                sum = accumulate(sum, arrival, 1, respond(one.material, one.surface(), arrival));
            }
            ASSERT_TRUE(
                isClose(tint(one.material, sum), shade(one.light, one.material, one.surface()) +
                                                     shade(sun, one.material, one.surface())));
        }
    }
}

TEST(Stages, ShadowDimsAllButTheAmbientTerm) {
    const Arrival arrival = arrive(DirectionalLight{.ambient = Vec3(0.5f)}, Vec3(0));
    for (const Model model : allModels) {
        const Material material{.model = model, .specular = Vec3(1)};
        const Radiance open = shade(arrival, 1, material, {});
        EXPECT_GT(open.diffuse.x, 0);
        EXPECT_TRUE(isClose(shade(arrival, 0.25f, material, {}),
                            {Vec3(0.1f), open.diffuse / 4.f, open.specular / 4.f}));
    }
}

} // namespace
} // namespace chiaro::test
