// A lack of memory is an error that changes nothing, or a coarser picture that says so.

#include "support/errors.hpp"
#include "support/gpu/lights_found.hpp"
#include "support/gpu/painted_scene.hpp"
#include "support/gpu/shadow_test.hpp"
#include "support/random.hpp"

#include <chiaro/gl.hpp>

#include <map>

namespace chiaro::test {
namespace {

/// A driver that refuses any one allocation over a size, and leaves that object empty.
struct ScarceDriver {
    static inline std::int64_t mostBytes = 0;
    static inline bool ranOut = false;

    static bool grants(std::int64_t bytes) {
        ranOut = ranOut || bytes > mostBytes;
        return bytes <= mostBytes;
    }

    static GLenum GLAD_API_PTR getError() {
        return std::exchange(ranOut, false) ? GL_OUT_OF_MEMORY : glGetError();
    }

    static void GLAD_API_PTR bufferData(GLenum target, GLsizeiptr size, const void* data,
                                        GLenum usage) {
        glBufferData(target, grants(size) ? size : 0, data, usage);
    }

    static void GLAD_API_PTR texImage2D(GLenum target, GLint level, GLint kind, GLsizei width,
                                        GLsizei height, GLint border, GLenum format, GLenum type,
                                        const void* data) {
        const int kept = grants(std::int64_t{4} * width * height) ? 1 : 0;
        glTexImage2D(target, level, kind, kept * width, kept * height, border, format, type, data);
    }

    static support::GlFunction loader(const char* name) {
        const std::map<std::string_view, support::GlFunction> replaced{
            {"glGetError", reinterpret_cast<support::GlFunction>(getError)},
            {"glBufferData", reinterpret_cast<support::GlFunction>(bufferData)},
            {"glTexImage2D", reinterpret_cast<support::GlFunction>(texImage2D)}};
        return replaced.contains(name) ? replaced.at(name)
                                       : support::HeadlessContext::getProcAddress(name);
    }
};

constexpr std::int64_t plenty = std::int64_t{1} << 40;

class ShortOfMemory : public ShadowTest {
protected:
    ShortOfMemory() {
        ScarceDriver::mostBytes = plenty;
        useCulling(gl::Culling::Cpu);
    }

    void useCulling(gl::Culling culling) {
        lighting = gl::Lighting(ScarceDriver::loader, {.culling = culling});
        shadows = gl::Shadows(lighting, shadows.options());
    }

    void TearDown() override {
        EXPECT_FALSE(ScarceDriver::ranOut) << "the host would read the library's error";
        ShadowTest::TearDown();
    }

    const View view = viewFrom({0, 6, 6}, Vec3(0), 60, {800, 600});
};

TEST_F(ShortOfMemory, AFailedUpdateLeavesTheLightsOfTheLastOne) {
    Random random(1);
    const LightFinder finder;
    const std::vector<Vec3> points = patchOf(Vec3(0), {3, 0, 0}, {0, 0, 3}, 8);
    LightSet few;
    while (lights.size() < 2000) {
        const PointLight light{.position = random.vector(-4, 4), .range = 3};
        lights.add(light);
        if (few.size() < 20) {
            few.add(light);
        }
    }
    for (const gl::Culling culling : {gl::Culling::Cpu, gl::Culling::Automatic}) {
        ScarceDriver::mostBytes = plenty;
        gl::Lighting scarce(ScarceDriver::loader, {.culling = culling});
        gl::Lighting ample(loader, {.culling = culling});
        scarce.update(few, view);
        ample.update(lights, view);
        const std::vector<LightsFound> before = finder.find(scarce, points);

        // Each limit lets it get further: first the lights fit, then their lists.
        int failures = 0;
        for (ScarceDriver::mostBytes = 1 << 16;; ScarceDriver::mostBytes *= 2, ++failures) {
            try {
                scarce.update(lights, view);
                break;
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), testing::HasSubstr("out of memory"));
                ASSERT_EQ(finder.find(scarce, points), before) << error.what();
            }
        }
        EXPECT_GT(failures, 2);
        EXPECT_EQ(finder.find(scarce, points), finder.find(ample, points));
    }
}

TEST_F(ShortOfMemory, ShadowsAreCoarserWhileItLastsAndSaySo) {
    still.set(cornersOf({{{-1, 1, -1}, {1, 2, 1}}}));
    add(DirectionalLight{.direction = {0, -1, 0}});
    const auto shadowAtOrigin = [this] {
        update(view);
        return ask(lighting, {{Vec3(0), 0}}).at(0);
    };
    for (const bool caching : {false, true}) {
        configure([](gl::ShadowOptions& options) { options.atlasSize = 256; });
        update(view);
        configure([=](gl::ShadowOptions& options) {
            options.atlasSize = 8192;
            options.caching = caching;
        });
        ScarceDriver::mostBytes = 1 << 20;
        shadowAtOrigin();
        const Shadow coarse = shadowAtOrigin();
        EXPECT_EQ(coarse.visibility, 0);
        EXPECT_EQ(visibility({2, 0, 0}), 1);
        EXPECT_TRUE(shadows.statistics().outOfMemory);
        EXPECT_EQ(shadows.statistics().shrunkLights, 1);

        ScarceDriver::mostBytes = plenty;
        const Shadow fine = shadowAtOrigin();
        EXPECT_EQ(fine.visibility, 0);
        EXPECT_LT(fine.texelSize, coarse.texelSize / 2);
        EXPECT_FALSE(shadows.statistics().outOfMemory);
    }
}

TEST_F(ShortOfMemory, MovingCastersDoWithoutTheStaticLayer) {
    configure([](gl::ShadowOptions& options) { options.caching = true; });
    add(SpotLight{.position = {0, 4, 0}, .range = 9, .direction = {0, -1, 0}});
    still.set(cornersOf({{{-1.2f, 1, -0.2f}, {-0.8f, 1.2f, 0.2f}}}));
    update(view);
    ScarceDriver::mostBytes = 1 << 16;
    const Bounds crate{{-0.2f, 1, -0.2f}, {0.2f, 1.2f, 0.2f}};
    moving.set(cornersOf({crate}));
    shadows.invalidate(crate, gl::Casters::Moving);
    ASSERT_EQ(update(view), 1);
    EXPECT_EQ(passes[0].casters, gl::Casters::All);
    EXPECT_THAT(visibility({{-1.4f, 0, 0}, {0, 0, 0}, {1.4f, 0, 0}}),
                testing::ElementsAre(0, 0, 1));
}

TEST_F(ShortOfMemory, ASkyBounceLightOrMaterialsAreRefusedAndTheOldOnesStay) {
    gl::Sky sky(lighting, Vec3(0.5f));
    const PaintedScene scene({{{-1, -1, -1}, {}, {}}, {{1, 1, 1}, {}, {}}, {{1, 0, 0}, {}, {}}});
    gl::Bounce bounce(lighting, scene.bounceOptions(27));
    gl::Deferred deferred(lighting);
    const std::vector<float> pixels(std::size_t{3} * 512 * 256, 2);

    ScarceDriver::mostBytes = 1 << 18;
    EXPECT_THAT([&] { sky.set(SkyImage{pixels, 512, 256}); }, failsWith("out of memory"));
    EXPECT_NEAR(skyDiffuse(sky.snapshot(), {0, 1, 0}).x, 0.5, 1e-2);
    EXPECT_THAT([&] { bounce = gl::Bounce(lighting, scene.bounceOptions(2000)); },
                failsWith("out of memory"));
    EXPECT_TRUE(lighting.features().bounce);
    EXPECT_THAT([&] { deferred.setMaterials(std::vector<Material>(5000)); },
                failsWith("out of memory"));

    ScarceDriver::mostBytes = plenty;
    sky.set(SkyImage{pixels, 512, 256});
    EXPECT_NEAR(skyDiffuse(sky.snapshot(), {0, 1, 0}).x, 2, 4e-2);
}

TEST_F(ShortOfMemory, AnErrorThatTheHostHasYetToReadIsStillThere) {
    const std::map<GLenum, std::function<void()>> mistakes{
        {GL_INVALID_ENUM, [] { glEnable(GL_NONE); }},
        {GL_INVALID_VALUE, [] { glLineWidth(-1); }},
        {GL_INVALID_OPERATION, [] { glBindVertexArray(12345); }}};
    for (const auto& [error, makeIt] : mistakes) {
        makeIt();
        const gl::Lighting other(loader);
        EXPECT_EQ(glGetError(), error);
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
    }
    takeComplaints();
}

} // namespace
} // namespace chiaro::test
