// Shadows as a guest in someone else's engine.

#include "support/allocations.hpp"
#include "support/errors.hpp"
#include "support/gpu/hostile.hpp"
#include "support/gpu/limited_driver.hpp"
#include "support/gpu/shadow_test.hpp"
#include "support/target.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

const View view = viewFrom({0, 3, 5}, Vec3(0));
const Bounds crate{{-0.5f, 0.5f, -0.5f}, {0.5f, 1, 0.5f}};

class ShadowGuest : public ShadowTest {
protected:
    ShadowGuest() {
        still.set(cornersOf({{{-9, -1, -9}, {9, 0, 9}}, crate}));
        add(DirectionalLight{.direction = {0.3f, -1, 0.2f}});
        add(PointLight{.position = {1, 2, 0}, .range = 9});
    }

    /// Both lights' visibility over the ground.
    std::vector<float> picture() {
        std::vector<Question> questions;
        for (const Vec3 point : patchOf(Vec3(0), {2, 0, 0}, {0, 0, 2}, 30)) {
            questions.insert(questions.end(), {{point, 0}, {point, 1}});
        }
        std::vector<float> values(questions.size());
        std::ranges::transform(ask(lighting, questions), values.begin(), &Shadow::visibility);
        EXPECT_THAT(values, testing::IsSupersetOf({0.f, 1.f}));
        return values;
    }
};

TEST_F(ShadowGuest, HostileStateChangesNothingAndIsKept) {
    const auto drawStaticThenMoving = [this](gl::Lighting& own) {
        gl::Shadows ownShadows(own, {.draw = shadows.options().draw, .caching = true});
        for (const LightId id : lights.ids()) {
            ownShadows.enable(id);
        }
        update(own, view);
        ownShadows.invalidate(crate, gl::Casters::Moving);
        update(own, view);
        return ownShadows.snapshot().depths;
    };
    gl::Lighting own(loader, {.culling = gl::Culling::Cpu});
    const std::vector<float> calm = drawStaticThenMoving(own);
    EXPECT_LT(std::ranges::min(calm), 1);

    const HostileState hostile;
    const auto before = glState();
    EXPECT_TRUE(drawStaticThenMoving(own) == calm);
    EXPECT_EQ(glState(), before);
}

TEST_F(ShadowGuest, AReversedDepthHostGetsTheSamePicture) {
    SKIP_BEFORE_GL(4, 5);
    update(view);
    const std::vector<float> classic = picture();

    View reversed = view;
    reversed.projection = glm::perspectiveRH_ZO(glm::radians(60.f), 4.f / 3, 100.f, 0.1f);
    reversed.clipDepth = ClipDepth::ZeroToOne;
    glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    glDepthFunc(GL_GREATER);
    glClearDepth(0);
    update(reversed);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    EXPECT_THAT(picture(), testing::Pointwise(testing::FloatNear(0.005f), classic));
}

TEST_F(ShadowGuest, ACallbackThatThrowsOrLeavesAMessDoesNoLastingHarm) {
    update(view);
    const std::vector<float> expected = picture();
    int calls = 0;
    configure([&](gl::ShadowOptions& options) {
        options.caching = true;
        options.draw = [&calls, draw = options.draw](const gl::ShadowPass& pass) {
            if (++calls == 3) {
                throw std::logic_error("the engine's own");
            }
            draw(pass);
            glDepthMask(GL_FALSE);
            glEnable(GL_RASTERIZER_DISCARD);
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
        };
    });
    const auto before = glState();
    EXPECT_THROW(update(view), std::logic_error);
    EXPECT_EQ(glState(), before);
    EXPECT_EQ(update(view), shadows.statistics().maps - 2);
    EXPECT_EQ(picture(), expected);
}

TEST_F(ShadowGuest, FitTheLowestLimitsOfOpenGl33) {
    gl::Lighting bare(bareGl33);
    gl::Shadows ownShadows(bare, shadows.options());
    for (const LightId id : lights.ids()) {
        ownShadows.enable(id);
    }
    update(bare, viewFrom({0, 3, 5}, Vec3(0), 100, {1920, 1080}));
    EXPECT_EQ(ownShadows.statistics().atlasSize, 1024);
    for (const Shadow& shadow : ask(bare, {{Vec3(0), 0}, {Vec3(0), 1}})) {
        EXPECT_EQ(shadow.visibility, 0);
    }
    while (lights.size() < 5000) {
        ownShadows.enable(lights.add(PointLight{.range = 1}));
    }
    EXPECT_THAT([&] { update(bare, view); }, failsWith("lights with shadows"));
    for (const LightId id : lights.ids().subspan(2)) {
        ownShadows.disable(id);
    }
    EXPECT_NO_THROW(update(bare, view));
}

TEST_F(ShadowGuest, SteadyFramesAllocateNothingAndNeverWait) {
    for (const bool caching : {false, true}) {
        gl::Lighting watched(watchedGl);
        std::size_t drawn = 0;
        gl::Shadows ownShadows(
            watched,
            {.draw = [&drawn](const gl::ShadowPass& /*pass*/) { ++drawn; }, .caching = caching});
        for (const LightId id : lights.ids()) {
            ownShadows.enable(id);
        }
        const auto frames = [&] {
            for (int frame = 0; frame < 8; ++frame) {
                lights.move(lights.ids()[1], {frame / 2, 2, 0});
                ownShadows.invalidate(crate, gl::Casters::Moving);
                watched.update(lights, viewFrom({frame / 4, 3, 5}, Vec3(0)));
                watched.bind();
            }
        };
        frames();
        drawn = 0;
        const SteadyFrames steady;
        EXPECT_EQ(allocationsIn(frames), 0);
        EXPECT_GT(drawn, 8);
    }
}

TEST_F(ShadowGuest, WorkInAVertexShaderAndBeforeAnyUpdate) {
    const support::Program program(R"(#version 330 core
        #include "chiaro/scene.glsl"
        out float brightness;
        void main() {
            gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
            brightness = 0.5;
            ChiaroLightCursor light = chiaro_lightsAt(vec3(0.4, 0, 0));
            while (chiaro_nextLight(light)) {
                brightness += light.index == 0 ? light.visibility - 0.5 : 0.0;
            }
        })",
                                   "#version 330 core\nin float brightness; out vec4 color; void "
                                   "main() { color = vec4(brightness); }",
                                   lighting.features());
    lighting.attach(program);
    lighting.bind();
    const support::Target target({1, 1});
    target.bind();
    drawFullScreen(program);
    EXPECT_FLOAT_EQ(target.read()[0].x, 0.5f);
    update(view);
    drawFullScreen(program);
    EXPECT_EQ(target.read()[0].x, 0);
}

TEST_F(ShadowGuest, AProgramExpandedWithoutThemIsRejected) {
    const Kernel<Vec4> kernel(R"(
        #include "chiaro/scene.glsl"
        struct Input { vec4 position; };
        void run(Input i) { result[0].x = chiaro_lightCount(chiaro_lightsAt(i.position.xyz)); })");
    EXPECT_THAT([&] { lighting.attach(kernel.program()); }, failsWith("features"));
}

TEST_F(ShadowGuest, BadInputIsNamedAndChangesNothing) {
    update(view);
    const std::vector<float> expected = picture();
    const LightId sun = lights.ids()[0];
    const auto with = [this](const std::function<void(gl::ShadowOptions&)>& change) {
        return [this, change] { configure(change); };
    };
    EXPECT_THAT(with([](auto& options) { options.draw = {}; }), failsWith("draw"));
    EXPECT_THAT(with([](auto& options) { options.atlasSize = 1000; }), failsWith("atlasSize"));
    EXPECT_THAT(with([](auto& options) { options.cascades.count = 9; }), failsWith("count"));
    EXPECT_THAT(with([](auto& options) { options.cascades.distance = NAN; }),
                failsWith("distance"));
    EXPECT_THAT(with([](auto& options) {
                    options.cascades.scene = Bounds{Vec3(1), Vec3(0)};
                }),
                failsWith("high"));
    EXPECT_THAT([&] { shadows.enable({}); }, failsWith("LightId"));
    EXPECT_THAT([&] { shadows.enable(sun, {.detail = 0}); }, failsWith("detail"));
    EXPECT_THAT([&] { shadows.enable(sun, {.sourceRadius = -1}); }, failsWith("sourceRadius"));
    EXPECT_THAT([&] { shadows.invalidate({Vec3(NAN), Vec3(0)}); }, failsWith("low"));
    EXPECT_THAT([&] { (void)shadowAt(lights, shadows.snapshot(), 2, {}); }, failsWith("index"));

    for (int i = 0; i < 4; ++i) {
        add(DirectionalLight{});
    }
    EXPECT_THAT([&] { update(view); }, failsWith("5 directional"));
    EXPECT_THAT([&] { (void)shade(lights, shadows.snapshot(), {}, {}); },
                failsWith("ShadowSnapshot"));
    EXPECT_EQ(picture(), expected);
}

TEST_F(ShadowGuest, AStaleIdLeavesTheLightInItsSlotAlone) {
    update(view);
    const std::vector<float> expected = picture();
    const LightId stale = lights.ids()[1];
    const Light lamp = lights.get(stale);
    lights.remove(stale);
    const LightId live = add(lamp);
    ASSERT_EQ(live.slot, stale.slot);
    EXPECT_FALSE(shadows.isEnabled(stale));

    shadows.enable(stale, {.edge = ShadowEdge::Hard});
    EXPECT_TRUE(shadows.isEnabled(live));
    update(view);
    EXPECT_EQ(picture(), expected);
}

TEST_F(ShadowGuest, TheCallbackCannotChangeWhatIsBeingDrawn) {
    configure([this](gl::ShadowOptions& options) {
        options.draw = [this](const gl::ShadowPass& pass) { shadows.disable(pass.light); };
    });
    EXPECT_THAT([&] { update(view); }, failsWith("ShadowOptions.draw"));
    EXPECT_TRUE(shadows.isEnabled(lights.ids()[0]));
}

} // namespace
} // namespace chiaro::test
