// Pictures that go wrong when shading knows one normal and one point of a surface.

#include "support/g_buffer_target.hpp"
#include "support/gpu/shadow_test.hpp"
#include "support/likeness.hpp"

#include <chiaro/gl.hpp>

#include <numeric>

namespace chiaro::test {
namespace {

using Picture = std::vector<Vec4>;

const char* const vertexShader = R"(#version 330 core
    uniform mat4 toClip;
    layout(location = 0) in vec3 corner;
    out vec3 position;
    out vec3 normal;
    uniform vec3 roundness;
    void main() {
        int face = gl_VertexID / 6 % 6;
        vec3 flatNormal = vec3(equal(ivec3(face / 2), ivec3(0, 1, 2))) * (face % 2 * 2 - 1);
        normal = roundness == vec3(0) ? flatNormal : normalize(corner * roundness);
        position = corner;
        gl_Position = toClip * vec4(corner, 1);
    })";

const char* const fragmentStart = R"(#version 330 core
    #include "chiaro/antialias.glsl"
    #include "chiaro/g_buffer.glsl"
    #include "chiaro/scene.glsl"
    layout(std140) uniform Block { ChiaroMaterial material; };
    uniform vec3 bump;
    in vec3 position, normal;
    layout(location = 0) out vec4 color;
    layout(location = 1) out uvec4 words;
    layout(location = 2) out vec4 geometry;
    void main() {
        ChiaroSurface surface = chiaro_surface(position, normal);
        surface = chiaro_antialias(bump == vec3(0) ? surface : chiaro_bump(surface, bump));
)";

/// A ball of radius 1 at the origin.
Corners ballOf(int sides, int rings) {
    const auto at = [=](int side, int ring) {
        const float around = glm::two_pi<float>() * static_cast<float>(side) / sides;
        const float down = glm::pi<float>() * static_cast<float>(ring) / rings;
        return Vec3(std::sin(down) * std::cos(around), std::cos(down),
                    std::sin(down) * std::sin(around));
    };
    Corners corners;
    for (int i = 0; i < sides * rings; ++i) {
        for (const IVec2 step : {IVec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            corners.push_back(at(i % sides + step.x, i / sides + step.y));
        }
    }
    return corners;
}

float totalOf(const Picture& picture) {
    return std::accumulate(picture.begin(), picture.end(), Vec4(0)).g;
}

class Surfaces : public ShadowTest {
protected:
    enum class Path { Forward, Deferred };

    Picture render(const View& view, Path path = Path::Forward) {
        const IVec2 size(view.viewport.width, view.viewport.height);
        const support::Target target(size, {GL_RGBA32F}, samples, depthFormat);
        const support::Program& program = programFor(path);
        lighting.update(lights, view);
        lighting.bind();
        target.bind();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (path == Path::Forward) {
            draw(program, view);
        } else {
            const support::GBufferTarget gBuffer(target);
            gBuffer.bind(false);
            draw(program, view);
            gBuffer.bindForLighting();
            deferred_.setMaterials({&material, 1});
            deferred_.light(view, gBuffer.textures());
        }
        const support::Target resolved(size);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer());
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        return resolved.read();
    }

    /// How many pixels a light's shadows change on a display, where nothing is in its way.
    std::size_t selfShadowed(const Light& light, const View& view, Path path = Path::Forward) {
        lights.clear();
        const LightId id = lights.add(light);
        const Picture open = render(view, path);
        shadows.enable(id);
        const support::Likeness likeness = support::likenessOf(render(view, path), open);
        EXPECT_GT(likeness.shown, 5000U);
        return likeness.differing;
    }

    Material material{.model = Model::Pbr, .ambient = Vec3(0)};
    Vec3 bump{0};
    Vec3 roundness{0};
    int samples = 0;
    GLenum depthFormat = GL_DEPTH_COMPONENT32F;

private:
    const support::Program& programFor(Path path) {
        std::optional<support::Program>& program = path == Path::Forward ? forward_ : writing_;
        if (!program) {
            const char* const end =
                path == Path::Forward
                    ? "color = vec4(chiaro_color(material, chiaro_shadeScene(material, surface)), "
                      "1); }"
                    : "words = chiaro_packGBuffer(0, material.model, chiaro_paint(), surface);"
                      "geometry = chiaro_packGeometry(surface); }";
            program.emplace(vertexShader, std::string(fragmentStart) + end, lighting.features());
            lighting.attach(*program);
        }
        return *program;
    }

    void draw(const support::Program& program, const View& view) const {
        const Mat4 toClip = view.projection * view.view;
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, block_);
        glBufferData(GL_UNIFORM_BUFFER, sizeof material, &material, GL_STATIC_DRAW);
        glEnable(GL_DEPTH_TEST);
        glUseProgram(program);
        glUniformMatrix4fv(program.uniform("toClip"), 1, GL_FALSE, &toClip[0].x);
        glUniform3fv(program.uniform("bump"), 1, &bump.x);
        glUniform3fv(program.uniform("roundness"), 1, &roundness.x);
        still.draw();
    }

    support::Buffer block_;
    gl::Deferred deferred_{lighting};
    std::optional<support::Program> forward_;
    std::optional<support::Program> writing_;
};

TEST_F(Surfaces, ABumpTakesNoLightFromBehindAThinWall) {
    still.set(cornersOf({{{-9, -9, -0.02f}, {9, 9, 0}}}));
    const View view = viewFrom({0, 0, 3}, {0, 0, 0}, 100, {32, 32});
    bump = {1, 0, 0.6f};
    material.specular = Vec3(1);
    for (const Path path : {Path::Forward, Path::Deferred}) {
        for (const Model model : {Model::Phong, Model::Toon, Model::Pbr}) {
            material.model = model;
            for (const float z : {-0.3f, 1.f}) {
                lights.clear();
                lights.add(PointLight{.position = {3, 0, z}, .intensity = 9});
                add(DirectionalLight{.direction = {-3, 0, -z}});
                const float total = totalOf(render(view, path));
                EXPECT_TRUE(z < 0 ? total == 0 : total > 100) << total << " with lights at " << z;
            }
        }
    }
}

TEST_F(Surfaces, ABumpMirrorsNothingFromUnderTheSurface) {
    const gl::Sky sky(lighting, SkyGradient{.sky = Vec3(0), .ground = Vec3(1), .horizon = Vec3(0)});
    still.set(cornersOf({{{-90, -1, -90}, {90, 0, 90}}}));
    const View view = viewFrom({0, 1, 4}, {0, 0, 0}, 100, {32, 32}, 0.2f);
    material = {.model = Model::Pbr, .metallic = 1, .roughness = 0.1f, .diffuse = Vec3(1)};
    bump = {0, 1, -0.24f};
    const Vec3 mirrored = glm::reflect(glm::normalize(Vec3(0, -1, -4)), glm::normalize(bump));
    ASSERT_LT(mirrored.y, -0.2f);
    for (const Path path : {Path::Forward, Path::Deferred}) {
        EXPECT_LT(totalOf(render(view, path)) / (32 * 32), 0.005f);
    }
}

TEST_F(Surfaces, AHighlightKeepsItsLightAsASmallBallMovesWithinAPixel) {
    still.set(ballOf(64, 32));
    roundness = Vec3(1);
    material = {.model = Model::Pbr, .metallic = 1, .roughness = 0.1f, .diffuse = Vec3(1)};
    lights.add(DirectionalLight{.direction = {-1, -1, -1}});
    for (const Path path : {Path::Forward, Path::Deferred}) {
        std::vector<float> totals;
        for (const Vec3 shift : patchOf(Vec3(0), {0.5f, 0, 0}, {0, 0.5f, 0}, 5)) {
            // The ball is 24 pixels wide.
            const View view{.view = glm::translate(Mat4(1), shift / 12.f),
                            .projection = glm::ortho(-2.f, 2.f, -2.f, 2.f, -2.f, 2.f),
                            .viewport = {0, 0, 48, 48}};
            totals.push_back(totalOf(render(view, path)));
        }
        const auto [least, most] = std::ranges::minmax(totals);
        EXPECT_LT(most, 2 * least);
    }
}

TEST_F(Surfaces, ACoarseSmoothMeshHasNoNotchesAtItsTerminator) {
    roundness = Vec3(1);
    const View view = viewFrom({0, 0.5f, 2.6f}, {0, 0, 0}, 10, {400, 400});
    for (const int sides : {8, 12, 24}) {
        still.set(ballOf(sides, sides / 2));
        for (const Path path : {Path::Forward, Path::Deferred}) {
            EXPECT_LT(selfShadowed(DirectionalLight{.direction = {-1, -0.3f, -0.2f}}, view, path),
                      20U)
                << sides << " sides";
            EXPECT_LT(selfShadowed(PointLight{.position = {4, 2, 1}, .intensity = 20}, view, path),
                      20U)
                << sides << " sides";
        }
    }
}

TEST_F(Surfaces, MultisampledCornersAreNotShadowedByTheNextWall) {
    still.set(cornersOf(
        {{{-3, -1, -3}, {3, 0, 3}}, {{-3, 0, -4}, {3, 3, -3}}, {{-4, 0, -3}, {-3, 3, 3}}}));
    samples = 4;
    const View view = viewFrom({2, 1.5f, 1}, {-3, 0.3f, -2.5f}, 30, {160, 120}, 0.6f);
    for (const Light& light : {Light{PointLight{.position = {-1.5f, 1, -1}, .intensity = 5}},
                               Light{DirectionalLight{.direction = {-1, -1, -0.7f}}}}) {
        EXPECT_EQ(selfShadowed(light, view), 0U);
    }
}

TEST_F(Surfaces, DeferredShadowsHaveNoAcneFarAwayWithCoarseDepths) {
    still.set(cornersOf({{{-20, -20, -81}, {20, 20, -80}}}));
    depthFormat = GL_DEPTH_COMPONENT24;
    View view = viewFrom({9, 5, 0}, {0, 0, -80}, 1000, {200, 200});
    view.projection = glm::perspective(0.08f, 1.f, 0.01f, 1000.f);
    lights.clear();
    const LightId lamp =
        lights.add(PointLight{.position = {0, 0, -77}, .range = 8, .intensity = 9});
    const float open = totalOf(render(view, Path::Deferred));
    shadows.enable(lamp);
    EXPECT_GT(open, 1000);
    EXPECT_NEAR(totalOf(render(view, Path::Deferred)) / open, 1, 1e-3);
}

TEST_F(Surfaces, TheConstructorOfFiveFieldsAndBounceLightThatIsOffCompile) {
    const Kernel<Vec4> kernel(R"(
        #include "chiaro/scene.glsl"
        struct Input { vec4 a; };
        void run(Input i) {
            ChiaroSurface surface = ChiaroSurface(i.a.xyz, vec3(0, 1, 0), vec3(1, 0, 0), 2.0, 0.5);
            result[0] = vec4(chiaro_geometricNormal(surface), surface.pixelSize);
            result[1] = vec4(chiaro_bounceDiffuse(surface.position, surface.normal), surface.facetTilt);
        })",
                              lighting.features());
    lighting.attach(kernel.program());
    lighting.bind();
    const Result result = kernel.run(std::vector{Vec4(1)}).at(0);
    EXPECT_EQ(result[0], Vec4(0, 1, 0, 2));
    EXPECT_EQ(result[1], Vec4(0));
}

} // namespace
} // namespace chiaro::test
