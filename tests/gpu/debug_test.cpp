// The debug views and the explanation, each checked against the other and against worked values.

#include "support/close.hpp"
#include "support/gpu/indirect_kernel.hpp"
#include "support/gpu/painted_scene.hpp"
#include "support/gpu/shadow_test.hpp"
#include "support/lights.hpp"
#include "support/random.hpp"

#include <chiaro/camera.hpp>
#include <chiaro/debug.hpp>
#include <chiaro/explain.hpp>
#include <chiaro/gl/sky.hpp>
#include <chiaro/heat.hpp>

namespace chiaro::test {
namespace {

/// A sun straight above a thin roof, a lamp beside it, and a sky.
class DebugTest : public ShadowTest {
protected:
    struct Input {
        Material material;
        Vec3 position;
        DebugView view{};
        Vec3 normal{0, 1, 0};
        int light = 0;
    };

    DebugTest() {
        still.set(cornersOf({{{-1, 1, -1}, {1, 1.1f, 1}}}));
        lights.setAmbient({0.01f, 0.02f, 0.03f});
        sun = add(DirectionalLight{.direction = {0, -1, 0}, .ambient = Vec3(0.1f)});
        lights.add(PointLight{.position = {4, 1, 0}, .range = 3});
        update(view);
        lighting.attach(kernel.program());
        lighting.bind();
    }

    Vec3 show(const Input& input) const { return kernel.run({input}).at(0)[0]; }

    Explanation explainAt(const Input& input) const {
        const Surface surface{input.position, input.normal, toEye(view, input.position)};
        const Snapshots parts{&maps(), &skyCopy};
        Explanation found = explain(lights, input.material, surface, parts);
        EXPECT_TRUE(isClose(color(input.material, shade(lights, parts, input.material, surface)),
                            found.total));
        return found;
    }

    const ShadowSnapshot& maps() const {
        if (!maps_) {
            maps_ = shadows.snapshot();
        }
        return *maps_;
    }

    const View view = viewFrom({0, 3, 8}, {0, 0, 0}, 20);
    LightId sun;
    gl::Sky sky{lighting};
    const SkySnapshot skyCopy = sky.snapshot();
    Kernel<Input> kernel{R"(
        #include "chiaro/debug.glsl"
        struct Input { ChiaroMaterial material; vec3 position; int view; vec3 normal; int light; };
        void run(Input i) {
            result[0].rgb = chiaro_debugColor(i.view, i.light, i.material, chiaro_surface(i.position, i.normal));
        })",
                         lighting.features()};

private:
    mutable std::optional<ShadowSnapshot> maps_;
};

TEST_F(DebugTest, EachViewShowsItsLineOfTheExplanation) {
    Random random(1);
    Radiance seen;
    for (const Model model : allModels) {
        Material material = random.material(model);
        material.transmission = random.vector();
        material.transmissionDepth = 0.2f;
        for (Input input : {Input{material, {0, 0, 0}}, Input{material, {3, 0, 0}},
                            Input{material, {0, 1, 0}, {}, {0, -1, 0}}}) {
            const Explanation found = explainAt(input);
            const auto expectShown = [&](DebugView shown, Vec3 expected) {
                input.view = shown;
                EXPECT_TRUE(isClose(show(input), expected, {.relative = 5e-3f}))
                    << static_cast<int>(shown);
            };
            expectShown(DebugView::Off, found.total);
            expectShown(DebugView::Ambient, found.terms.ambient);
            expectShown(DebugView::Diffuse, found.terms.diffuse);
            expectShown(DebugView::Specular, found.terms.specular);
            expectShown(DebugView::Transmission, found.terms.transmission);
            expectShown(DebugView::Indirect, found.sky + found.bounce);
            expectShown(DebugView::Emission, found.emission);
            for (const LightExplanation& light : found.lights) {
                input.light = static_cast<int>(light.index);
                expectShown(DebugView::OneLight, light.total);
            }
            seen += found.terms;
        }
    }
    EXPECT_GT(seen.specular.x * seen.transmission.x * seen.indirect.x, 0);
}

TEST_F(DebugTest, FormShadowAndCastShadowAreToldApart) {
    const Input open{{}, {-3, 0, 0}, DebugView::Shadows};
    const Input underRoof{{}, {0, 0, 0}, DebugView::Shadows};
    const Input turnedAway{{}, {-3, 0, 0}, DebugView::Shadows, {0, -1, 0}};
    EXPECT_TRUE(isClose(show(open), Vec3(1)));
    EXPECT_TRUE(isClose(show(underRoof), {0.8f, 0.03f, 0.02f}));
    EXPECT_TRUE(isClose(show(turnedAway), {0.02f, 0.1f, 0.8f}));
    EXPECT_EQ(explainAt(open).lights[0].reason, Reason::None);
    EXPECT_EQ(explainAt(turnedAway).lights[0].reason, Reason::FacingAway);

    const LightExplanation blocked = explainAt(underRoof).lights[0];
    EXPECT_EQ(blocked.id, sun);
    EXPECT_EQ(blocked.reason, Reason::Shadowed);
    EXPECT_EQ(blocked.visibility, 0);

    EXPECT_TRUE(isClose(linearToSrgb(show({{}, {}, DebugView::Normals})), {0.5f, 1, 0.5f}));
    const Vec3 headOn = toEye(view, Vec3(0));
    EXPECT_TRUE(isClose(show({{}, {}, DebugView::LightCount, headOn}), heat(2)));
    EXPECT_TRUE(isClose(linearToSrgb(heat(2)), {0.13f, 0.42f, 0.75f}));
}

using ExplainedIndirect = GpuTest;

TEST_F(ExplainedIndirect, SkyAndBounceHaveALineEach) {
    // A sealed room that glows, under a sky: within it all is bounce, and far outside all is sky.
    PaintedTriangles room;
    addBox(room, {Vec3(-2), Vec3(2)}, Vec3(0), {0, 0.5f, 0});
    const PaintedScene scene(room);
    gl::Lighting lighting(loader);
    const gl::Sky sky(lighting, Vec3(0, 0, 2));
    const gl::Bounce bounce(lighting, scene.bounceOptions(64));
    settle(lighting, bounce);
    const SkySnapshot skyCopy = sky.snapshot();
    const BounceSnapshot probes = bounce.snapshot();

    const std::vector<LitPoint> points{{.position = {0, 0, -2}}, {.position = {0, 0, 50}}};
    const std::vector<Vec3> onGpu = indirectOnGpu(lighting, points);
    std::vector<Explanation> found;
    for (const LitPoint& point : points) {
        found.push_back(
            explain({}, point.material, point.surface(), {.sky = &skyCopy, .bounce = &probes}));
        EXPECT_TRUE(isClose(found.back().total, onGpu[found.size() - 1], {.relative = 5e-3f}));
        const Snapshots parts{.sky = &skyCopy, .bounce = &probes};
        EXPECT_TRUE(isClose(shade({}, parts, point.material, point.surface()).indirect,
                            onGpu[found.size() - 1], {.relative = 5e-3f}));
    }
    EXPECT_TRUE(isClose(found[0].bounce, {0, 0.5f, 0}, {0.01f, 1e-3f}));
    EXPECT_EQ(found[0].sky, Vec3(0));
    EXPECT_EQ(found[1].bounce, Vec3(0));
    EXPECT_TRUE(isClose(found[1].sky, {0, 0, 2}, {.relative = 0.01f}));
}

} // namespace
} // namespace chiaro::test
