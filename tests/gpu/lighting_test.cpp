// gl::Lighting as a guest: what it uploads, what it leaves alone and what it refuses.

#include "support/allocations.hpp"
#include "support/errors.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/hostile.hpp"
#include "support/gpu/lights_found.hpp"
#include "support/gpu/limited_driver.hpp"
#include "support/light_sets.hpp"
#include "support/target.hpp"

#include <chiaro/gl.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <thread>

namespace chiaro::test {
namespace {

class Lighting : public GpuTest {
protected:
    Lighting() {
        std::ranges::generate(points, [this] { return random.surface().position; });
    }

    /// What a new `Lighting` that culls nothing finds.
    [[nodiscard]] std::vector<LightsFound> expected(const LightSet& set) const {
        gl::Lighting fresh(loader, {.culling = gl::Culling::None});
        fresh.update(set, view);
        return found(fresh);
    }

    [[nodiscard]] std::vector<LightsFound> found(const gl::Lighting& lighting) const {
        return finder.find(lighting, points);
    }

    static support::Program programWith(const std::string& declarations, const std::string& value,
                                        const Features& features = {}) {
        return {fullScreenVertexShader,
                "#version 420 core\n#include \"chiaro/scene.glsl\"\n" + declarations +
                    "out vec4 color; void main() { color = " + value +
                    " * float(chiaro_lightCount(chiaro_lightsAt(gl_FragCoord.xyz))); }",
                features};
    }

    Random random{1};
    LightSet lights = randomLights(random, 1000, true);
    View view{.view = glm::translate(Mat4(1), Vec3(0, 0, -4)),
              .projection = glm::perspective(1.f, 1.f, 0.1f, 50.f),
              .viewport = {0, 0, 32, 32}};
    std::vector<Vec3> points = std::vector<Vec3>(300);
    LightFinder finder;
};

TEST_F(Lighting, PicksComputeWhereThereIsSomeAndLightsNothingBeforeAnUpdate) {
    SKIP_BEFORE_GL(4, 3);
    const gl::Lighting lighting(loader);
    EXPECT_EQ(lighting.statistics().culling, gl::Culling::Compute);
    EXPECT_GE(lighting.maxLights(), 1'000'000U);
    EXPECT_EQ(found(lighting), expected({}));
}

TEST_F(Lighting, UploadsOnlyWhatChanged) {
    gl::Lighting lighting(loader, {.culling = gl::Culling::Cpu});
    const auto uploaded = [&] {
        lighting.update(lights, view);
        EXPECT_EQ(found(lighting), expected(lights));
        return lighting.statistics().uploadedBytes;
    };
    EXPECT_EQ(uploaded(), 96 * lights.size());
    EXPECT_EQ(uploaded(), 0U);
    lights.move(lights.ids()[500], Vec3(0));
    EXPECT_EQ(uploaded(), 32U * 16);
    lights.set(lights.ids()[100], SpotLight{.range = 4});
    EXPECT_EQ(uploaded(), 32U * 96);

    const std::span<const LightId> ranged = lights.ids().subspan(2);
    std::vector<glm::vec3> positions(ranged.size());
    std::ranges::generate(positions, [this] { return random.vector(-5, 5); });
    lights.move(ranged, positions);
    EXPECT_EQ(uploaded(), 16 * lights.size());
}

TEST_F(Lighting, FollowsAnyChangeAndAnyOtherSet) {
    gl::Lighting lighting(loader, {.culling = gl::Culling::Cpu});
    lights = randomLights(random, 10, true);
    LightSet other;
    for (int step = 0; step < 150; ++step) {
        const LightId id = lights.ids()[random.integer(0, int(lights.size()) - 1)];
        switch (step % 6) {
        case 0:
            other = lights; // the same revision, and then different contents
            other.set(id, random.light<PointLight>());
            lights.set(id, random.light<SpotLight>());
            break;
        case 1:
            lights.remove(id);
            break;
        case 2:
            std::swap(lights, other);
            break;
        default:
            lights.add(random.light<SpotLight>());
        }
        const LightSet& shown = random.chance(0.8f) ? lights : other;
        lighting.update(shown, view);
        ASSERT_EQ(found(lighting), expected(shown)) << step;
    }
}

TEST_F(Lighting, ASecondViewSharesTheLightsAndKeepsItsOwnGrid) {
    std::optional<gl::Lighting> first(std::in_place, loader);
    gl::Lighting second = first->secondView();
    first->update(lights, view);
    second.update(lights, {.projection = glm::ortho(-5.f, 5.f, -5.f, 5.f, -5.f, 5.f),
                           .viewport = {0, 0, 50, 20}});
    EXPECT_EQ(second.statistics().uploadedBytes, 0U);
    EXPECT_EQ(found(*first), expected(lights));
    first.reset();
    EXPECT_EQ(found(second), expected(lights));
}

TEST_F(Lighting, AViewRefusesToBindListsOfOtherLights) {
    gl::Lighting first(loader);
    gl::Lighting second = first.secondView();
    const LightSet more = randomLights(random, 3000, true);
    first.update(lights, view);
    second.update(more, view);
    EXPECT_EQ(found(second), expected(more));
    EXPECT_THAT([&] { first.bind(); }, failsWith("update this view again"));
    first.update(lights, view);
    EXPECT_EQ(found(first), expected(lights));
}

TEST_F(Lighting, ContextsOnTwoThreadsShareASet) {
    const std::vector<LightsFound> right = expected(lights);
    const std::array<support::HeadlessContext, 2> contexts;
    context().makeCurrent();
    const auto work = [&](const support::HeadlessContext* own) {
        own->makeCurrent();
        gl::Lighting lighting(loader);
        const LightFinder ownFinder;
        for (int frame = 0; frame < 3; ++frame) {
            lighting.update(lights, view);
            EXPECT_EQ(ownFinder.find(lighting, points), right);
        }
    };
    std::thread one(work, &contexts.front());
    std::thread two(work, &contexts.back());
    one.join();
    two.join();
}

TEST_F(Lighting, AnEmptyViewportStillLightsVertices) {
    const support::Target target({32, 32});
    for (const gl::Culling culling : {gl::Culling::Cpu, gl::Culling::Automatic}) {
        gl::Lighting lighting(loader, {.culling = culling});
        lighting.update(lights, {view.view, view.projection, {}}, {target.depth()});
        EXPECT_EQ(found(lighting), expected(lights));
    }
}

TEST_F(Lighting, HostileStateChangesNothingAndIsKept) {
    SKIP_BEFORE_GL(4, 3);
    const support::Target target({32, 32});
    const support::Program program = programWith("", "vec4(1)");
    const support::Buffer hosts;
    glBindBuffer(GL_COPY_WRITE_BUFFER, hosts);
    glBindBuffer(GL_COPY_READ_BUFFER, hosts);
    glBufferData(GL_COPY_WRITE_BUFFER, 1024, nullptr, GL_STATIC_DRAW);
    for (const gl::Culling culling : {gl::Culling::Cpu, gl::Culling::Automatic}) {
        std::optional<gl::Lighting> lighting;
        {
            const HostileState hostile;
            glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 1, hosts, 256, 512);
            const auto before = glState();
            lighting.emplace(loader, gl::Options{.culling = culling});
            lighting->attach(program);
            lighting->update(lights, view, {target.depth()});
            EXPECT_EQ(glState(), before);
            GLint64 start = 0;
            glGetInteger64i_v(GL_SHADER_STORAGE_BUFFER_START, 1, &start);
            EXPECT_EQ(start, 256);
        }
        EXPECT_EQ(found(*lighting), expected(lights));
    }
}

TEST_F(Lighting, ASteadyFrameAllocatesNothingAndNeverWaits) {
    const support::Target target({32, 32});
    const LightId moving = lights.ids().back();
    for (const gl::Culling culling : {gl::Culling::Cpu, gl::Culling::Automatic}) {
        gl::Lighting lighting(watchedGl, {.culling = culling});
        const auto frames = [&] {
            for (int frame = 0; frame < 5; ++frame) {
                lights.move(moving, random.vector(-5, 5));
                lighting.update(lights, view, {target.depth()});
                lighting.bind();
                glFinish();
            }
        };
        EXPECT_GT(allocationsIn(frames), 0U);
        const SteadyFrames steady;
        EXPECT_EQ(allocationsIn(frames), 0U);
    }
}

TEST_F(Lighting, UsesOnlyTheUnitsAndBindingsThatItIsGiven) {
    SKIP_BEFORE_GL(4, 2);
    gl::Lighting lighting(loader, {.firstTextureUnit = 2, .firstUniformBinding = 3});
    lighting.update(lights, view);
    EXPECT_EQ(found(lighting), expected(lights));
    const support::Program program =
        programWith("layout(binding = 8) uniform sampler2D picture;", "texture(picture, vec2(0))");
    EXPECT_NO_THROW(lighting.attach(program));
}

TEST_F(Lighting, AttachNamesAClashAndAMismatch) {
    SKIP_BEFORE_GL(4, 2);
    const gl::Lighting lighting(loader);
    const auto attaching = [&](const auto&... arguments) {
        return [=, &lighting] { lighting.attach(programWith(arguments...)); };
    };
    EXPECT_THAT(
        attaching("layout(binding = 7) uniform sampler2D maps[2];", "texture(maps[1], vec2(0))"),
        failsWith("maps[1]", "unit 8", "firstTextureUnit"));
    EXPECT_THAT(attaching("layout(binding = 32) uniform Bones { vec4 bone; };", "bone"),
                failsWith("Bones", "binding 32", "firstUniformBinding"));
    EXPECT_THAT(attaching("", "vec4(1)", Features{.sky = true}), failsWith("lighting.features()"));
    EXPECT_THAT([&] { lighting.attach(12345); }, failsWith("12345", "link"));
}

TEST_F(Lighting, ARelinkedProgramWorksOnceAttachedAgain) {
    gl::Lighting lighting(loader);
    lighting.update(lights, view);
    const std::vector<LightsFound> before = found(lighting);
    glLinkProgram(finder.program());
    EXPECT_EQ(found(lighting), before);
}

TEST_F(Lighting, FindsEveryLightAtTheLimitsOfTheOldestDriver) {
    gl::Lighting lighting(bareGl33);
    EXPECT_EQ(lighting.statistics().culling, gl::Culling::Cpu);
    lights = randomLights(random, 10920, false);
    EXPECT_EQ(lighting.maxLights(), lights.size());
    lighting.update(lights, view);
    EXPECT_EQ(found(lighting), expected(lights));
}

TEST_F(Lighting, BadInputIsNamedAndChangesNothing) {
    gl::Lighting lighting(bareGl33);
    lighting.update(lights, view);
    const LightSet others = randomLights(random, 20, true);
    const LightSet tooMany = randomLights(random, 11000, false);
    EXPECT_THAT([&] { lighting.update(others, {.view = Mat4(NAN)}); }, failsWith("View.view"));
    EXPECT_THAT([&] { lighting.update(others, view, {777}); }, failsWith("DepthTexture.name 777"));
    EXPECT_THAT([&] { lighting.update(tooMany, view); }, failsWith("11002", "10922"));
    EXPECT_EQ(found(lighting), expected(lights));
}

TEST_F(Lighting, RefusesOptionsAndContextsThatCannotWork) {
    EXPECT_THAT([] { gl::Lighting(bareGl33, {.firstTextureUnit = 41}); },
                failsWith("firstTextureUnit", "40"));
    EXPECT_THAT([] { gl::Lighting(bareGl33, {.firstUniformBinding = 33}); },
                failsWith("firstUniformBinding", "32"));
    EXPECT_THAT([] { gl::Lighting(bareGl33, {.culling = gl::Culling::Compute}); },
                failsWith("4.3"));
    EXPECT_THAT([] { gl::Lighting{tooOldGl}; }, failsWith("3.2", "3.3 or newer"));
    std::thread([] {
        EXPECT_THAT([] { gl::Lighting{loader}; }, failsWith("no OpenGL context"));
    }).join();
}

} // namespace
} // namespace chiaro::test
