#include "support/cameras.hpp"
#include "support/close.hpp"
#include "support/errors.hpp"
#include "support/gpu/hostile.hpp"
#include "support/gpu/limited_driver.hpp"
#include "support/gpu/painted_scene.hpp"
#include "support/gpu/shadow_test.hpp"
#include "support/gpu/twin_renderer.hpp"

#include <chiaro/g_buffer.hpp>
#include <chiaro/gl.hpp>

namespace chiaro::test {
namespace {

LightSet someLights() {
    Random random(3);
    LightSet lights;
    lights.setAmbient(Vec3(0.05f));
    lights.add(DirectionalLight{.direction = {0.5f, -1, -0.3f}, .intensity = 0.5f});
    for (int i = 0; i < 8; ++i) {
        lights.add(
            PointLight{.position = random.vector(-4, 4), .range = 5, .color = random.vector()});
        lights.add(SpotLight{.position = random.vector(-4, 4),
                             .range = 8,
                             .direction = random.direction(),
                             .penumbra = 0.5f,
                             .color = random.vector(0, 3)});
    }
    return lights;
}

class DeferredTest : public GpuTest {
protected:
    DeferredTest() { deferred.setMaterials(TwinRenderer::materials()); }

    testing::AssertionResult pathsAgree(TwinRenderer& engine,
                                        const gl::DeferredOutput& output = {}) {
        const Frame expected = engine.forward(view, output);
        return looksTheSame(engine.deferred(deferred, view, output), expected);
    }

    View view = viewFrom({-7, 2, 6}, {0, -2, 0}, 100, {200, 200});
    LightSet lights = someLights();
    gl::Lighting lighting{loader};
    gl::Deferred deferred{lighting};
};

TEST_F(DeferredTest, MatchesForwardForEveryKindOfCamera) {
    SKIP_BEFORE_GL(4, 5);
    TwinRenderer engine(lighting, lights);
    Random random(4);
    for (int kind = 0; kind < cameraKindCount; ++kind) {
        Frame forward;
        Frame lit;
        for (int turn = 0; turn < 6; ++turn) {
            view = randomView(random, static_cast<CameraKind>(kind), random.vector(-1, 1), 20);
            std::ranges::copy(engine.forward(view), std::back_inserter(forward));
            std::ranges::copy(engine.deferred(deferred, view), std::back_inserter(lit));
        }
        EXPECT_TRUE(looksTheSame(lit, forward)) << "camera kind " << kind;
    }
}

TEST_F(DeferredTest, MatchesForwardUnderAnyDepthConvention) {
    SKIP_BEFORE_GL(4, 5);
    TwinRenderer engine(lighting, lights, 0, GL_DEPTH_COMPONENT24);
    glClipControl(GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    EXPECT_TRUE(pathsAgree(engine));

    const Frame expected = engine.forward(view);
    glDepthRange(0.25, 0.75);
    engine.drawGBuffer(view);
    gl::GBuffer squeezed = engine.gBuffer();
    squeezed.depth.range = {0.25f, 0.75f};
    deferred.light(view, squeezed);
    EXPECT_TRUE(looksTheSame(engine.read(), expected));
}

TEST_F(DeferredTest, MatchesForwardWithMultisampling) {
    TwinRenderer engine(lighting, lights, 4);
    EXPECT_TRUE(pathsAgree(engine));
}

TEST_F(DeferredTest, MatchesForwardOnBareGl33AndInASecondView) {
    std::optional<gl::Lighting> first(std::in_place, bareGl33);
    deferred = gl::Deferred(*first);
    deferred.setMaterials(TwinRenderer::materials());
    EXPECT_EQ(deferred.maxMaterials(), 5956U);
    gl::Lighting second = first->secondView();
    first.reset();
    TwinRenderer engine(second, lights);
    EXPECT_TRUE(pathsAgree(engine));
}

TEST_F(DeferredTest, FollowsFeaturesAsTheyComeAndGo) {
    TwinRenderer plain(lighting, lights);
    const Frame before = plain.deferred(deferred, view);
    {
        PaintedTriangles triangles;
        for (const Vec3 corner : TwinRenderer::corners()) {
            triangles.push_back({corner, Vec3(0.5f), Vec3(0.1f)});
        }
        const PaintedScene scene(triangles);
        gl::Shadows shadows(lighting,
                            {.draw = [&](const gl::ShadowPass& pass) { scene.draw(pass); }});
        for (const LightId id : lights.ids().first(3)) {
            shadows.enable(id);
        }
        const gl::Sky sky(lighting);
        const gl::Bounce bounce(lighting, scene.bounceOptions(27));
        settle(lighting, bounce, lights, view);
        TwinRenderer engine(lighting, lights);
        EXPECT_TRUE(pathsAgree(engine));
        EXPECT_FALSE(looksTheSame(engine.read(), before));
    }
    EXPECT_TRUE(looksTheSame(plain.deferred(deferred, view), before));
}

TEST_F(DeferredTest, ShowsTheDebugViewsAsForwardDoes) {
    TwinRenderer engine(lighting, lights);
    for (const DebugView shown : {DebugView::Normals, DebugView::Diffuse, DebugView::OneLight}) {
        EXPECT_TRUE(pathsAgree(engine, {.debugView = shown})) << static_cast<int>(shown);
    }
}

TEST_F(DeferredTest, PutsHighlightsAndReflectionsInATargetOfTheirOwn) {
    const gl::Sky sky(lighting, Vec3(0.5f));
    TwinRenderer engine(lighting, lights);
    const Frame whole = engine.deferred(deferred, view);
    EXPECT_THAT(engine.read(1), testing::Each(Vec4(0)));
    const Frame diffuse = engine.deferred(deferred, view, {.separateSpecular = true});
    const Frame specular = engine.read(1);
    const Frame highlights = engine.deferred(deferred, view, {.debugView = DebugView::Specular});
    int reflecting = 0;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        ASSERT_TRUE(isClose(diffuse[i] + specular[i], Vec3(whole[i])));
        ASSERT_EQ(diffuse[i].w, whole[i].w);
        ASSERT_GE(specular[i].x, highlights[i].x * 0.999f);
        reflecting += specular[i].x > highlights[i].x + 1e-3f ? 1 : 0;
    }
    EXPECT_GT(reflecting, 500);
}

/// An engine's own G-buffer, which happens to be laid out like ours.
const char* const ownDecode = R"(#include "chiaro/g_buffer.glsl"
    uniform WORDS own;
    uniform HALVES ownGeometry;
    layout(std140) uniform Table { ChiaroMaterial table[5]; };
    bool decode(inout ChiaroPixel pixel) {
        ChiaroGBufferTexel texel = chiaro_unpackGBuffer(texelFetch(own, pixel.place, pixel.sampleIndex));
        pixel.material = chiaro_painted(table[max(texel.material, 0)], texel.paint);
        pixel.material.emission = vec3(0);
        pixel.normal = 3 * texel.normal;
        pixel.normalSpread = texel.normalSpread;
        pixel.antialiased = texel.antialiased;
        pixel.baked = texel.baked;
        pixel.geometricNormal = chiaro_unpackGeometry(chiaro_surface(vec3(0), vec3(0), vec3(0)),
            texelFetch(ownGeometry, pixel.place, pixel.sampleIndex)).geometricNormal;
        return texel.material >= 0;
    })";

TEST_F(DeferredTest, LightsAnEnginesOwnGBuffer) {
    for (const int samples : {0, 4}) {
        TwinRenderer engine(lighting, lights, samples);
        const gl::DeferredOutput shown{.debugView =
                                           samples > 0 ? DebugView::Normals : DebugView::Off};
        const Frame expected = engine.forward(view, shown);
        const std::string samplers =
            samples > 0 ? "#define WORDS usampler2DMS\n#define HALVES sampler2DMS\n"
                        : "#define WORDS usampler2D\n#define HALVES sampler2D\n";
        gl::Deferred own(lighting,
                         {.decode = samplers + ownDecode, .setUniforms = [](unsigned program) {
                              glUniform1i(glGetUniformLocation(program, "own"), 2);
                              glUniform1i(glGetUniformLocation(program, "ownGeometry"), 3);
                          }});
        engine.drawGBuffer(view);
        if (samples > 0) {
            glClear(GL_COLOR_BUFFER_BIT);
        }
        glBindTextureUnit(2, engine.gBuffer().surfaces);
        glBindTextureUnit(3, engine.gBuffer().geometry);
        own.light(view, {.depth = engine.gBuffer().depth}, shown);
        EXPECT_TRUE(looksTheSame(engine.read(), expected)) << samples << " samples";
    }
}

TEST_F(DeferredTest, ReportsAnErrorInDecodeByItsLine) {
    const gl::DeferredOptions options{.decode = R"(#include "chiaro/srgb.glsl"
        bool decode(inout ChiaroPixel pixel) {
            return misspelt;
        })"};
    EXPECT_THAT([&] { gl::Deferred(lighting, options); },
                testing::ThrowsMessage<Error>(
                    testing::ContainsRegex("DeferredOptions.decode: 0[:(]3[^0-9].*misspelt")));
    takeComplaints();
}

TEST_F(DeferredTest, ShowsAMissingMaterialInMagenta) {
    TwinRenderer engine(lighting, lights);
    deferred.setMaterials({});
    engine.drawGBuffer(view);
    glClear(GL_COLOR_BUFFER_BIT);
    deferred.light(view, engine.gBuffer());
    const Frame frame = engine.read();
    EXPECT_THAT(frame, testing::Each(testing::AnyOf(Vec4(0), Vec4(1, 0, 1, 0))));
    EXPECT_THAT(frame, testing::Contains(Vec4(1, 0, 1, 0)));
}

TEST_F(DeferredTest, ReadsTheLastEntryOfTheLongestTable) {
    const support::Target target({1, 1});
    const support::GBufferTarget gBuffer(target);
    std::vector<Material> table(deferred.maxMaterials());
    table.back().ambient = {2, 4, 6};
    deferred.setMaterials(table);
    const GBufferWords words =
        packGBuffer(static_cast<int>(table.size()) - 1, table.back().model, {}, {});
    glClearBufferuiv(GL_COLOR, 1, &words.x);
    glClearDepth(0.5);
    glClear(GL_DEPTH_BUFFER_BIT);
    target.bind();
    glClear(GL_COLOR_BUFFER_BIT);
    lights.clear();
    view.viewport = {0, 0, 1, 1};
    lighting.update(lights, view);
    lighting.bind();
    deferred.light(view, gBuffer.textures());
    EXPECT_TRUE(isClose(target.read().at(0), Vec3(0.1f, 0.2f, 0.3f)));

    table.emplace_back();
    EXPECT_THAT([&] { deferred.setMaterials(table); }, failsWith("at most"));
}

TEST_F(DeferredTest, ToleratesAndRestoresAnyState) {
    SKIP_BEFORE_GL(4, 5);
    for (const int samples : {0, 4}) {
        TwinRenderer engine(lighting, lights, samples);
        glClipControl(GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE); // as the hostile state has it
        const Frame expected = engine.deferred(deferred, view);
        engine.drawGBuffer(view);
        {
            const HostileState hostile;
            glDisable(GL_MULTISAMPLE);
            lighting.bind();
            const auto before = glState();
            gl::Deferred fresh(lighting);
            fresh.setMaterials(TwinRenderer::materials());
            fresh.light(view, engine.gBuffer());
            EXPECT_EQ(glState(), before);
            EXPECT_FALSE(glIsEnabled(GL_MULTISAMPLE) || glIsEnabled(GL_SAMPLE_MASK));
            glEnable(GL_MULTISAMPLE);
        }
        EXPECT_TRUE(looksTheSame(engine.read(), expected));
    }
}

TEST_F(DeferredTest, RefusesBadInputAndChangesNothing) {
    TwinRenderer engine(lighting, lights);
    const gl::GBuffer good = engine.gBuffer();
    const auto lightingWith = [&](const gl::GBuffer& gBuffer,
                                  const gl::DeferredOutput& output = {}) {
        return [=, this] { deferred.light(view, gBuffer, output); };
    };
    EXPECT_THAT(lightingWith(good), failsWith("Lighting::bind"));
    const Frame expected = engine.deferred(deferred, view);

    const support::Target small({8, 8});
    const support::Target floats({200, 200});
    const support::Target multisampled({200, 200}, {GL_RGBA16F}, 4);
    floats.bind();
    EXPECT_THAT(lightingWith(good, {.separateSpecular = true}), failsWith("draw buffer 1"));
    engine.drawGBuffer(view);
    EXPECT_THAT(lightingWith({.depth = good.depth}), failsWith("GBuffer.surfaces"));
    EXPECT_THAT(lightingWith({.surfaces = good.surfaces}), failsWith("GBuffer.depth"));
    EXPECT_THAT(lightingWith({floats.color(), good.depth}), failsWith("GL_RGBA32UI"));
    EXPECT_THAT(lightingWith({good.surfaces, {small.depth()}}), failsWith("8x8", "viewport"));
    EXPECT_THAT(lightingWith({good.surfaces, {multisampled.depth(), true}}),
                failsWith("4 samples"));
    EXPECT_THAT(lightingWith({good.surfaces, {.name = good.depth.name, .range = Vec2(1)}}),
                failsWith("range.y"));
    EXPECT_THAT(lightingWith(good, {.debugView = DebugView{99}}), failsWith("debugView"));
    EXPECT_THAT([&] { deferred.light({.view = Mat4(0)}, good); }, failsWith("View.view"));
    const View moved = viewFrom({-7, 3, 6}, {0, -2, 0}, 100, {200, 200});
    EXPECT_THAT([&] { deferred.light(moved, good); }, failsWith("another view"));
    EXPECT_THAT([&] { gl::Deferred(lighting).light(view, good); }, failsWith("setMaterials"));
    const std::vector<Material> invalid{{}, {.roughness = -1}};
    EXPECT_THAT([&] { deferred.setMaterials(invalid); }, failsWith("entry 1", "roughness"));

    deferred.light(view, good);
    EXPECT_TRUE(looksTheSame(engine.read(), expected));
}

TEST_F(DeferredTest, KnowsWhichViewIsBoundWhateverAnUpdateBindsMeanwhile) {
    const PaintedScene scene({{Vec3(-1), {}, {}}, {Vec3(1), {}, {}}, {{1, 0, 0}, {}, {}}});
    const gl::Bounce bounce(lighting, scene.bounceOptions(27));
    TwinRenderer engine(lighting, lights);
    engine.drawGBuffer(view);
    gl::Lighting other = lighting.secondView();
    const View otherView = viewFrom({7, 2, 6}, {0, -2, 0}, 100, {200, 200});
    other.update(lights, otherView);
    other.bind();
    lighting.update(lights, view); // which relights the probes
    EXPECT_THAT([&] { deferred.light(view, engine.gBuffer()); }, failsWith("another view"));
    deferred.light(otherView, engine.gBuffer());
    EXPECT_THAT(
        [&] {
            deferred.light({otherView.view, otherView.projection}, engine.gBuffer());
        },
        failsWith("viewport is not set"));

    lights.add(PointLight{});
    lighting.update(lights, view);
    EXPECT_THAT([&] { deferred.light(otherView, engine.gBuffer()); },
                failsWith("changed the lights"));
}

TEST_F(DeferredTest, PacksAsTheCpuDoes) {
    const Kernel<Mat4> kernel(R"(
        #include "chiaro/g_buffer.glsl"
        #include "chiaro/surface.glsl"
        struct Input { vec4 a, b, c, d; };
        void run(Input i) {
            ChiaroSurface surface = ChiaroSurface(vec3(0), i.c.xyz, vec3(0), i.d.x, i.d.y);
            uvec4 words = chiaro_packGBuffer(int(i.d.z), int(i.d.w),
                ChiaroPaint(i.a.xyz, i.b.xyz, i.a.w, i.b.w, i.c.w), surface, i.a.x);
            result[0] = vec4(words & 0xffffu);
            result[1] = vec4(words >> 16);
            ChiaroSurface plain = chiaro_surface(vec3(1), 2.0 * i.c.xyz, vec3(1));
            result[2].x = float(chiaro_packGBuffer(1, 0, chiaro_paint(), 2.0 * i.c.xyz) ==
                                chiaro_packGBuffer(1, 0, chiaro_paint(), plain));
        })");
    Random random(5);
    std::vector<Mat4> inputs(10000);
    for (Mat4& input : inputs) {
        input =
            Mat4{Vec4{random.vector(), random.uniform()}, Vec4{random.vector(), random.uniform()},
                 Vec4{random.direction(), random.uniform()},
                 Vec4{random.oneOf({0, 1}), random.uniform(), random.integer(0, 16000),
                      random.integer(0, 4)}};
    }
    const std::vector<Result> results = kernel.run(inputs);
    int roundedApart = 0;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Mat4& in = inputs[i];
        const GBufferWords cpu =
            packGBuffer(static_cast<int>(in[3].z), static_cast<Model>(static_cast<int>(in[3].w)),
                        {in[0], in[1], in[0].w, in[1].w, in[2].w},
                        {.normal = in[2], .pixelSize = in[3].x, .normalSpread = in[3].y}, in[0].x);
        const GBufferWords gpu = GBufferWords(results[i][0]) | GBufferWords(results[i][1]) << 16U;
        ASSERT_EQ(results[i][2].x, 1) << "a normal alone packs as its surface does";
        roundedApart += gpu != cpu ? 1 : 0;
        ASSERT_LT(glm::distance(unpackGBuffer(gpu).normal, unpackGBuffer(cpu).normal), 1.5e-4f);
    }
    // A float resolves 1/256 of a step of each 16-bit field, so a few land on the other side.
    EXPECT_LT(roundedApart, 100);
}

} // namespace
} // namespace chiaro::test
