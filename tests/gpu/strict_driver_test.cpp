// The strict driver catches each planted fault, and finds none in the library.

#include "integration/hosts/engine.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/lights_found.hpp"
#include "support/gpu/strict_driver.hpp"
#include "support/light_sets.hpp"
#include "support/target.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <gmock/gmock.h>

namespace chiaro::test {
namespace {

using Like = StrictDriver::Like;

class Planted : public GpuTest {
protected:
    using GpuTest::GpuTest;

    void SetUp() override {
        target.bind();
        glBindTexture(GL_TEXTURE_2D, 0);
    }

    static support::Program programOf(const std::string& declarations, const std::string& color) {
        return {fullScreenVertexShader, "#version 330 core\n" + declarations +
                                            "out vec4 color; void main() { color = " + color +
                                            "; }"};
    }

    static void expectNoFault() { EXPECT_THAT(StrictDriver::takeFaults(), testing::IsEmpty()); }

    static void expectFault(const std::string& words) {
        EXPECT_THAT(StrictDriver::takeFaults(), testing::ElementsAre(testing::HasSubstr(words)));
    }

    /// Drivers may themselves complain of what is planted.
    void TearDown() override {
        while (glGetError() != GL_NO_ERROR) {
        }
        takeComplaints();
    }

    support::Target target{{4, 4}};
};

class PlantedInCompatibility : public Planted {
protected:
    PlantedInCompatibility() : Planted(support::Profile::Compatibility) {}
};

TEST_F(PlantedInCompatibility, VerticesThatMayNotBeMade) {
    const StrictDriver driver;
    const support::Program program = programOf("", "vec4(1)");
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    expectFault("attribute 0 off");

    const support::BlankVertices four;
    glDrawArrays(GL_TRIANGLES, 1, 3);
    expectNoFault();
    glDrawArraysInstanced(GL_TRIANGLES, 2, 3, 1);
    expectFault("past the buffer");
    glEnable(GL_PRIMITIVE_RESTART);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    expectFault("restart");
}

TEST_F(Planted, ABlockWithNoBufferOrTooSmallAOne) {
    const StrictDriver driver;
    const support::Program program = programOf("layout(std140) uniform Pair { vec4 a, b; };", "a");
    drawFullScreen(program);
    expectFault("Pair has 0 of its 32");

    const support::Buffer buffer;
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, 16, nullptr, GL_STATIC_DRAW);
    drawFullScreen(program);
    expectFault("Pair has 16 of its 32");
    glBufferData(GL_UNIFORM_BUFFER, 32, nullptr, GL_STATIC_DRAW);
    drawFullScreen(program);
    expectNoFault();
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 0, 16);
    drawFullScreen(program);
    expectFault("Pair has 16 of its 32");
}

TEST_F(Planted, FeedbackLoops) {
    const StrictDriver driver;
    const support::Target other({4, 4});
    const support::Program program =
        programOf("uniform sampler2D image;", "texelFetch(image, ivec2(0), 0)");
    target.bind();
    glDepthMask(GL_FALSE); // which is no excuse before OpenGL 4.5
    for (const GLuint texture : {target.color(), target.depth()}) {
        glBindTexture(GL_TEXTURE_2D, texture);
        drawFullScreen(program);
        expectFault("image samples a texture that is attached");
    }
    glBindTexture(GL_TEXTURE_2D, other.depth());
    drawFullScreen(program);
}

TEST_F(Planted, SamplersOfTwoTypesOnAUnit) {
    const StrictDriver driver;
    const support::Program program = programOf("uniform sampler2D a; uniform sampler3D b;",
                                               "texture(a, vec2(0)) + texture(b, vec3(0))");
    const support::BlankVertices vertices;
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    expectFault("another type");
}

TEST_F(Planted, ABufferTexturePastItsLimit) {
    const StrictDriver driver;
    StrictDriver::setLimit(GL_MAX_TEXTURE_BUFFER_SIZE, 100);
    const support::Program program =
        programOf("uniform samplerBuffer rows;", "texelFetch(rows, 0)");
    const support::Buffer buffer;
    const support::Texture texture;
    glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    glBufferData(GL_TEXTURE_BUFFER, 101 * sizeof(float), nullptr, GL_STATIC_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R32F, buffer);
    drawFullScreen(program);
    expectFault("rows has too many texels");
}

TEST_F(Planted, WhatAppleLacks) {
    SKIP_BEFORE_GL(4, 3);
    const StrictDriver driver(Like::Apple);
    EXPECT_FALSE(GLAD_GL_VERSION_4_2);
    EXPECT_FALSE(hasExtension("GL_ARB_clip_control"));
    for (const char* name : {"glDispatchCompute", "glClipControl", "glDebugMessageCallback"}) {
        EXPECT_EQ(StrictDriver::loader(name), nullptr) << name;
    }
    EXPECT_EQ(gl::Lighting(StrictDriver::loader).statistics().culling, gl::Culling::Cpu);

    const support::Target floats({4, 4}, {GL_RGBA32F}, 4);
    expectNoFault();
    const support::Target integers({4, 4}, {GL_RGBA32UI}, 4);
    expectFault("4 samples are too many");
    const support::Program newer(fullScreenVertexShader, "#version 420 core\nvoid main() {}");
    expectFault("GLSL 420");
    glLineWidth(2);
    expectFault("wide lines");
    const support::Buffer buffer;
    glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 16, 16);
    expectFault("not aligned");

    SetUp();
    std::string sum = "vec4(0)";
    for (int i = 0; i < 17; ++i) {
        sum.append(" + texture(images[").append(std::to_string(i)).append("], vec2(0))");
    }
    drawFullScreen(programOf("uniform sampler2D images[17];", sum));
    expectFault("17 samplers");
    const support::Program program =
        programOf("uniform sampler2D image;", "texture(image, vec2(0))");
    glUseProgram(program);
    glUniform1i(program.uniform("image"), 80);
    drawFullScreen(program);
    expectFault("past the last unit");
}

using Strictly = GpuTest;

class StrictlyInCompatibility : public GpuTest {
protected:
    StrictlyInCompatibility() : GpuTest(support::Profile::Compatibility) {}
};

TEST_F(StrictlyInCompatibility, EveryFeatureWorks) {
    const StrictDriver driver;
    EXPECT_EQ(host::drawAndJudge(StrictDriver::loader), 0);
}

TEST_F(StrictlyInCompatibility, PassesEndPrimitiveRestartAndCallbacksKeepIt) {
    const StrictDriver driver;
    const host::Courtyard scene;
    const auto expectRestart = [](const MapCamera& /*pass*/) {
        EXPECT_EQ(glIsEnabled(GL_PRIMITIVE_RESTART), GL_TRUE);
    };
    glEnable(GL_PRIMITIVE_RESTART); // at index 0
    host::Rig rig(StrictDriver::loader, scene, {expectRestart, expectRestart});
    rig.lighting.update(scene.lights, scene.view(16));
    EXPECT_LT(rig.bounce.progress().waiting, rig.bounce.progress().probes - 1);
}

TEST_F(Strictly, EveryFeatureWorksWithinApplesLimits) {
    SKIP_BEFORE_GL(4, 1);
    const StrictDriver driver(Like::Apple);
    EXPECT_EQ(host::drawAndJudge(StrictDriver::loader), 0);
}

TEST_F(Strictly, EachPartWorksWithoutTheOthers) {
    const StrictDriver driver;
    const host::Courtyard scene;
    const host::Geometry geometry(scene);
    const View view = scene.view(16);
    const std::vector<float> face(3, 0.5f);
    for (const int part : {0, 1, 2}) {
        SCOPED_TRACE(part);
        gl::Lighting lighting(StrictDriver::loader, {.models = {Model::Pbr}});
        std::optional<gl::Shadows> shadows;
        std::optional<gl::Sky> sky;
        std::optional<gl::Bounce> bounce;
        if (part == 0) {
            shadows.emplace(lighting, gl::ShadowOptions{.draw = geometry.callbacks().drawDepth,
                                                        .atlasSize = 1024});
            shadows->enable(scene.shadowed[0]);
        } else if (part == 1) {
            sky.emplace(lighting,
                        SkyCube{.faces = {face, face, face, face, face, face}, .size = 1});
        } else {
            bounce.emplace(lighting, gl::BounceOptions{.draw = geometry.callbacks().drawCapture,
                                                       .bounds = scene.aboveFloor,
                                                       .probes = 27});
        }
        gl::Deferred deferred(lighting);
        deferred.setMaterials({&scene.material, 1});
        const host::Renderer renderer(geometry, lighting, 16);
        renderer.drawPrepass(view);
        lighting.update(scene.lights, view, renderer.gBuffer().depth);
        lighting.bind();
        deferred.light(view, renderer.gBuffer());
        EXPECT_GT(renderer.read().colors.at(8 * 16 + 8).r, 0);
    }
}

TEST_F(Strictly, ComputeCullingFitsTheLimitOfBufferTextures) {
    SKIP_BEFORE_GL(4, 3);
    const StrictDriver driver;
    const support::Target target({1024, 768});
    const View view{.view = glm::translate(Mat4(1), Vec3(0, 0, -12)),
                    .projection = glm::perspective(1.f, 1.f, 0.1f, 50.f),
                    .viewport = {0, 0, 1024, 768}};
    const LightFinder finder;
    Random random(1);
    std::vector<Vec3> points(300);
    std::ranges::generate(points, [&] { return random.surface().position; });
    gl::Lighting unculled(loader, {.culling = gl::Culling::None});

    for (const GLint limit : {65536, 200'000}) {
        StrictDriver::setLimit(GL_MAX_TEXTURE_BUFFER_SIZE, limit);
        gl::Lighting lighting(StrictDriver::loader, {.culling = gl::Culling::Compute});
        // The last count is the CPU's, which takes the same buffers over.
        for (const int count : {100, 1000, 10}) {
            const LightSet lights = randomLights(random, count, false);
            unculled.update(lights, view);
            const std::vector<LightsFound> expected = finder.find(unculled, points);
            for (const GLuint depth : {0U, target.depth()}) {
                lighting.update(lights, view, {depth});
                EXPECT_EQ(finder.find(lighting, points), expected) << limit << ", " << count;
            }
        }
    }
}

} // namespace
} // namespace chiaro::test
