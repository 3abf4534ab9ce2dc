// State that only some engines have: the compatibility profile's, subroutines, program pipelines
// and the switches of extensions.

#include "integration/hosts/engine.hpp"
#include "support/errors.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/hostile.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>

#include <map>

namespace chiaro::test {
namespace {

using Call = std::function<void()>;

class HostState : public GpuTest {
protected:
    using GpuTest::GpuTest;

    struct Results {
        std::vector<Vec4> picture;
        std::vector<Vec4> sky{};
        std::vector<Vec4> bounce{};
        std::vector<float> depths{};
    };

    /// Uses every part, and makes each call that may draw through `amid`.
    Results useEverything(const gl::Loader& from, const host::Callbacks& callbacks,
                          const std::function<void(const Call&)>& amid) const {
        const std::array<float, 6> bright{2, 3, 4, 50, 60, 70};
        std::optional<host::Rig> rig;
        amid([&] { rig.emplace(from, scene, callbacks); });
        rig->bounce.setBudget({.captures = 64});
        amid([&] { rig->sky.set(SkyImage{.pixels = bright, .width = 1, .height = 2}); });
        const host::Renderer renderer(geometry, rig->lighting, view.viewport.width);
        amid([&] { rig->lighting.attach(renderer.forwardProgram()); });
        for (int frame = 0; frame < 3; ++frame) {
            amid([&] { rig->lighting.update(scene.lights, view); });
        }
        renderer.drawPrepass(view);
        amid([&] {
            rig->lighting.bind();
            rig->deferred.light(view, renderer.gBuffer());
        });
        Results results{.picture = renderer.read().colors};
        amid([&] {
            const host::Snapshots snapshots(*rig);
            results.sky = snapshots.sky.atlas.texels;
            results.bounce = snapshots.bounce.field.texels;
            results.depths = snapshots.shadows.depths;
        });
        return results;
    }

    /// With few enough lights for the CPU to sort, which keeps their order from run to run.
    void dropSmallLights() {
        while (scene.lights.size() > scene.shadowed.size()) {
            scene.lights.remove(scene.lights.ids().back());
        }
    }

    host::Courtyard scene;
    View view = scene.view(16);
    host::Geometry geometry{scene};
};

void calmly(const Call& call) {
    call();
}

class CompatibilityState : public HostState {
protected:
    CompatibilityState() : HostState(support::Profile::Compatibility) {}
};

TEST_F(CompatibilityState, ChangesNoResultAndIsKept) {
    dropSmallLights();
    const Results calm = useEverything(loader, geometry.callbacks(), calmly);
    EXPECT_GT(std::ranges::max(calm.picture, {}, [](const Vec4& color) { return color.r; }).r, 2);
    const Results found = useEverything(loader, geometry.callbacks(), [](const Call& call) {
        const HostileState hostile;
        if (GLAD_GL_VERSION_4_5) {
            glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE); // as the G-buffer is drawn
        }
        const auto settings = [] {
            auto state = glState(); // less what `bind` is there to change
            std::erase_if(state, [](const auto& entry) {
                return entry.first.find(" on unit ") != std::string::npos ||
                       entry.first == "uniform bindings";
            });
            return state;
        };
        const auto before = settings();
        call();
        EXPECT_EQ(settings(), before);
    });
    EXPECT_TRUE(found.picture == calm.picture);
    EXPECT_TRUE(found.sky == calm.sky);
    EXPECT_TRUE(found.bounce == calm.bounce);
    EXPECT_TRUE(found.depths == calm.depths);
}

constexpr std::array<GLenum, 2> stages{GL_VERTEX_SHADER, GL_FRAGMENT_SHADER};

/// With two subroutine uniforms that have three choices each.
std::string withSubroutines(GLenum stage) {
    return std::string(R"(#version 410 core
        subroutine vec4 Pick();
        subroutine(Pick) vec4 one() { return vec4(1); }
        subroutine(Pick) vec4 two() { return vec4(2); }
        subroutine(Pick) vec4 three() { return vec4(3); }
        subroutine uniform Pick first;
        subroutine uniform Pick second;
    )") +
           (stage == GL_VERTEX_SHADER
                ? "out gl_PerVertex { vec4 gl_Position; }; void main() { gl_Position = "
                : "out vec4 color; void main() { color = ") +
           "first() / second(); }";
}

/// Expects a call to keep the subroutine uniforms of the stages in use.
void keepingSubroutines(const Call& call) {
    const auto choicesFor = [](GLenum stage) {
        return stage == GL_VERTEX_SHADER ? std::array<GLuint, 2>{1, 2}
                                         : std::array<GLuint, 2>{2, 1};
    };
    for (const GLenum stage : stages) {
        glUniformSubroutinesuiv(stage, 2, choicesFor(stage).data());
    }
    call();
    for (const GLenum stage : stages) {
        std::array<GLuint, 2> found{};
        glGetUniformSubroutineuiv(stage, 0, &found.front());
        glGetUniformSubroutineuiv(stage, 1, &found.back());
        ASSERT_EQ(found, choicesFor(stage));
    }
}

TEST_F(HostState, AProgramsSubroutinesAreKept) {
    SKIP_BEFORE_GL(4, 1);
    const support::Program program(withSubroutines(stages[0]), withSubroutines(stages[1]));
    useEverything(loader, geometry.callbacks(), [&](const Call& call) {
        glUseProgram(program);
        keepingSubroutines(call);
    });
}

TEST_F(HostState, AProgramPipelineIsKeptAndNoProgramOverridesItInACallback) {
    SKIP_BEFORE_GL(4, 1);
    const support::Object<glGenProgramPipelines, glDeleteProgramPipelines> pipeline;
    const support::Object<glGenProgramPipelines, glDeleteProgramPipelines> other;
    for (const GLenum stage : stages) {
        const std::string source = withSubroutines(stage);
        const char* text = source.c_str();
        glUseProgramStages(
            pipeline, stage == GL_VERTEX_SHADER ? GL_VERTEX_SHADER_BIT : GL_FRAGMENT_SHADER_BIT,
            glCreateShaderProgramv(stage, 1, &text));
    }
    const auto bindOther = [&](const MapCamera& /*pass*/) {
        ASSERT_EQ(glInteger(GL_CURRENT_PROGRAM), 0);
        glBindProgramPipeline(other);
    };
    useEverything(loader, {bindOther, bindOther}, [&](const Call& call) {
        glUseProgram(0);
        glBindProgramPipeline(pipeline);
        keepingSubroutines(call);
        EXPECT_EQ(static_cast<GLuint>(glInteger(GL_PROGRAM_PIPELINE_BINDING)), pipeline);
    });
}

/// A loader that adds extensions, each with one switch, and expects them to be off at every draw.
struct Pretence {
    static inline const std::vector<std::pair<const char*, GLenum>> extensions{
        {"GL_ARB_sample_shading", GL_SAMPLE_SHADING},
        {"GL_EXT_depth_bounds_test", 0x8890},
        {"GL_INTEL_conservative_rasterization", 0x83FE},
        {"GL_NV_conservative_raster", 0x9346}};
    static inline std::map<GLenum, bool> switches;

    static void GLAD_API_PTR getInteger(GLenum name, GLint* value) {
        glGetIntegerv(name, value);
        if (name == GL_NUM_EXTENSIONS) {
            *value = static_cast<GLint>(extensions.size());
        }
    }

    static const GLubyte* GLAD_API_PTR getExtension(GLenum /*name*/, GLuint index) {
        return reinterpret_cast<const GLubyte*>(extensions.at(index).first);
    }

    template <bool on>
    static void GLAD_API_PTR turn(GLenum name) {
        if (switches.contains(name)) {
            switches[name] = on;
        } else {
            (on ? glEnable : glDisable)(name);
        }
    }

    static GLboolean GLAD_API_PTR isEnabled(GLenum name) {
        return switches.contains(name) ? static_cast<GLboolean>(switches[name]) : glIsEnabled(name);
    }

    static void expectAll(bool on) {
        ASSERT_THAT(switches, testing::Each(testing::Pair(testing::_, on)));
    }

    static void GLAD_API_PTR draw(GLenum mode, GLint first, GLsizei count) {
        expectAll(false);
        glDrawArrays(mode, first, count);
    }

    static support::GlFunction find(const char* name) {
        using support::GlFunction;
        const std::map<std::string_view, GlFunction> replaced{
            {"glGetIntegerv", reinterpret_cast<GlFunction>(getInteger)},
            {"glGetStringi", reinterpret_cast<GlFunction>(getExtension)},
            {"glEnable", reinterpret_cast<GlFunction>(PFNGLENABLEPROC{turn<true>})},
            {"glDisable", reinterpret_cast<GlFunction>(PFNGLDISABLEPROC{turn<false>})},
            {"glIsEnabled", reinterpret_cast<GlFunction>(isEnabled)},
            {"glDrawArrays", reinterpret_cast<GlFunction>(draw)}};
        return replaced.contains(name) ? replaced.at(name)
                                       : support::HeadlessContext::getProcAddress(name);
    }
};

TEST_F(HostState, SwitchesOfExtensionsAreOffForEveryDrawAndThenOnAgain) {
    const auto expectOff = [](const MapCamera& /*pass*/) { Pretence::expectAll(false); };
    for (const auto& [extension, name] : Pretence::extensions) {
        Pretence::switches[name] = true;
    }
    useEverything(Pretence::find, {expectOff, expectOff}, [](const Call& call) {
        call();
        Pretence::expectAll(true);
    });
}

TEST_F(HostState, ALoaderThatMissesAFunctionIsRefusedByItsName) {
    const auto without = [](const char* missing) {
        return [missing](const char* name) {
            return std::string_view(name) == missing ? nullptr : loader(name);
        };
    };
    EXPECT_THAT([&] { gl::Lighting{without("glTexBuffer")}; }, failsWith("glTexBuffer"));
    useEverything(without("glClipControl"), geometry.callbacks(), calmly); // it is optional
}

} // namespace
} // namespace chiaro::test
