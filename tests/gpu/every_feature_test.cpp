// Chiaro as a guest with shadows, sky, bounce and deferred all on, by the engine of the host tests.

#include "integration/hosts/engine.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/hostile.hpp"
#include "support/gpu/limited_driver.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <thread>

namespace chiaro::test {
namespace {

using host::Path;

constexpr int side = 96;
constexpr std::array paths{Path::Forward, Path::Deferred};

/// A settled scene in the current context.
struct Stage {
    explicit Stage(const gl::Loader& loader, int samples = 0, const Vec3& center = Vec3(0))
        : scene(center), rig(loader, scene, geometry.callbacks()),
          renderer(geometry, rig.lighting, side, samples) {
        rig.settle(scene, view);
    }

    host::Frame draw(Path path) {
        renderer.draw(rig, scene, view, path);
        return renderer.read();
    }

    [[nodiscard]] host::Verdict judge(const host::Frame& frame, Path path) const {
        return host::judge(frame, path, scene, view, host::Snapshots(rig));
    }

    void expectBothPathsRight() {
        for (const Path path : paths) {
            const host::Verdict verdict = judge(draw(path), path);
            EXPECT_TRUE(verdict.passed()) << "path " << static_cast<int>(path) << ": " << verdict;
        }
    }

    host::Courtyard scene;
    View view = scene.view(side);
    host::Geometry geometry{scene};
    host::Rig rig;
    host::Renderer renderer;
};

/// As a share of all the light in the picture.
float difference(const host::Frame& found, const host::Frame& expected) {
    float sum = 0;
    float light = 0;
    for (std::size_t i = 0; i < found.colors.size(); ++i) {
        sum += glm::distance(Vec3(found.colors[i]), Vec3(expected.colors[i]));
        light += glm::length(Vec3(expected.colors[i]));
    }
    return sum / light;
}

using Call = std::function<void()>;

/// Expects a call to leave the state as it finds it: hostile, and then changed by `first`.
void amidHostility(const Call& call, const Call& first = {}) {
    const HostileState hostile;
    if (first) {
        first();
    }
    const auto before = glState();
    call();
    EXPECT_EQ(glState(), before);
}

using EveryFeature = GpuTest;

TEST_F(EveryFeature, AgreesWithTheCpuAndAColourOffByTwoPercentWouldNot) {
    Stage stage(loader);
    stage.expectBothPathsRight();
    for (const Path path : paths) {
        host::Frame frame = stage.draw(path);
        for (Vec4& color : frame.colors) {
            color.g *= 1.02f;
        }
        const host::Verdict verdict = stage.judge(frame, path);
        EXPECT_GT(verdict.wrong, verdict.compared * 9 / 10);
    }
}

TEST_F(EveryFeature, CallbacksThatDrawNothingAreNoticed) {
    Stage stage(loader);
    const auto nothing = [](const MapCamera& /*pass*/) {};
    stage.rig = host::Rig(loader, stage.scene, {nothing, nothing});
    stage.rig.settle(stage.scene, stage.view);
    const host::Verdict verdict = stage.judge(stage.draw(Path::Forward), Path::Forward);
    EXPECT_GT(verdict.misplaced, verdict.inShadow / 4);
    EXPECT_LT(verdict.bounced, verdict.compared / 20);
}

TEST_F(EveryFeature, HostileStateBeforeEveryCallChangesNoPixelAndIsKept) {
    constexpr float rounding = 1e-7f; // compute culling lists a cell's lights in any order
    Stage stage(loader);
    const host::Frame forward = stage.draw(Path::Forward);
    const host::Frame deferred = stage.draw(Path::Deferred);

    std::optional<host::Rig> rig;
    const auto update = [&] {
        stage.renderer.drawPrepass(stage.view);
        amidHostility([&] {
            rig->lighting.update(stage.scene.lights, stage.view, stage.renderer.gBuffer().depth);
        });
    };
    amidHostility([&] { // an object's end, before `bind` has put any of it into the state
        host::Rig(loader, stage.scene, stage.geometry.callbacks()).settle(stage.scene, stage.view);
    });
    amidHostility([&] { rig.emplace(loader, stage.scene, stage.geometry.callbacks()); });
    amidHostility([&] { rig->lighting.attach(stage.renderer.forwardProgram()); });
    amidHostility([&] { rig->settle(stage.scene, stage.view); });

    update();
    rig->lighting.bind();
    stage.renderer.drawForward(stage.view);
    EXPECT_LT(difference(stage.renderer.read(), forward), rounding);

    update();
    amidHostility([&] { rig->deferred.light(stage.view, stage.renderer.gBuffer()); },
                  [&] {
                      if (GLAD_GL_VERSION_4_5) {
                          glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE); // as it was drawn
                      }
                      rig->lighting.bind();
                  });
    EXPECT_LT(difference(stage.renderer.read(), deferred), rounding);

    amidHostility([&] {
        const host::Snapshots snapshots(*rig);
        EXPECT_TRUE(judge(deferred, Path::Deferred, stage.scene, stage.view, snapshots).passed());
    });
}

TEST_F(EveryFeature, EitherCallbackMayThrow) {
    Stage stage(loader);
    int callsLeft = 0;
    const auto failing = [&callsLeft](const auto& draw) {
        return [&callsLeft, draw](const MapCamera& pass) {
            draw(pass);
            if (--callsLeft == 0) {
                throw std::logic_error("the engine's own");
            }
        };
    };
    const host::Callbacks sound = stage.geometry.callbacks();
    for (const host::Callbacks& callbacks :
         {host::Callbacks{failing(sound.drawDepth), sound.drawCapture},
          host::Callbacks{sound.drawDepth, failing(sound.drawCapture)}}) {
        stage.rig = host::Rig(loader, stage.scene, callbacks);
        callsLeft = 3;
        amidHostility(
            [&] { EXPECT_THROW(stage.rig.settle(stage.scene, stage.view), std::logic_error); });
        stage.rig.settle(stage.scene, stage.view);
        stage.expectBothPathsRight();
    }
}

TEST_F(EveryFeature, TwoViewsAreUpdatedAndThenBothDrawn) {
    Stage stage(loader);
    gl::Lighting second = stage.rig.lighting.secondView();
    const host::Renderer inset(stage.geometry, second, side);
    const View map{.view = glm::lookAt(Vec3(1, 9, 2), Vec3(0), Vec3(0, 1, 0)),
                   .projection = glm::ortho(-6.f, 6.f, -6.f, 6.f, 0.f, 20.f),
                   .viewport = {20, 10, 70, 70}};
    for (const Path path : paths) {
        stage.scene.lights.move(stage.scene.shadowed[1], {-3, 2, static_cast<float>(path)});
        stage.rig.lighting.update(stage.scene.lights, stage.view);
        const host::Snapshots ofFirst(stage.rig);
        second.update(stage.scene.lights, map);
        const host::Snapshots ofSecond(stage.rig);

        const auto expectRight = [&](const gl::Lighting& lighting, const host::Renderer& renderer,
                                     const View& view, const host::Snapshots& snapshots) {
            renderer.drawPrepass(view);
            lighting.bind();
            if (path == Path::Forward) {
                renderer.drawForward(view);
            } else {
                stage.rig.deferred.light(view, renderer.gBuffer());
            }
            const host::Verdict verdict =
                judge(renderer.read(), path, stage.scene, view, snapshots);
            EXPECT_TRUE(verdict.passed()) << verdict;
        };
        expectRight(stage.rig.lighting, stage.renderer, stage.view, ofFirst);
        expectRight(second, inset, map, ofSecond);
    }
}

TEST_F(EveryFeature, TwoContextsWorkOnTwoThreads) {
    // Making one loads the tests' glad, which is global, so that is done before the threads start.
    const std::array<support::HeadlessContext, 2> contexts;
    context().makeCurrent();
    const auto work = [](const support::HeadlessContext* own) {
        own->makeCurrent();
        Stage(loader).expectBothPathsRight();
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    };
    std::thread one(work, &contexts.front());
    std::thread two(work, &contexts.back());
    one.join();
    two.join();
}

TEST_F(EveryFeature, WorksWithMultisampling) {
    Stage(loader, 4).expectBothPathsRight();
}

TEST_F(EveryFeature, AnEmptyViewportDrawsNothingAndDoesNoHarm) {
    Stage stage(loader);
    for (const Viewport empty : {Viewport{}, Viewport{0, 0, side, 0}}) {
        stage.view.viewport = empty;
        for (const Path path : paths) {
            EXPECT_TRUE(stage.draw(path).colors == std::vector(side * side, Vec4(0)));
        }
    }
    stage.view = stage.scene.view(side);
    stage.expectBothPathsRight();
}

TEST_F(EveryFeature, ARelinkedProgramWorksOnceAttachedAgain) {
    Stage stage(loader);
    glLinkProgram(stage.renderer.forwardProgram());
    stage.rig.lighting.attach(stage.renderer.forwardProgram());
    stage.expectBothPathsRight();
}

TEST_F(EveryFeature, FitsTheLowestLimitsOfOpenGl33) {
    Stage(bareGl33).expectBothPathsRight();
}

TEST_F(EveryFeature, TenKilometresOutLooksAsItDoesAtTheOrigin) {
    Stage home(loader);
    Stage away(loader, 0, {8000, 100, -6000});
    away.expectBothPathsRight();
    for (const Path path : paths) {
        EXPECT_LT(difference(away.draw(path), home.draw(path)), 0.02f);
    }
}

} // namespace
} // namespace chiaro::test
