// scene.glsl against its CPU twin: at loose points, in a vertex shader and in whole pictures.

#include "support/close.hpp"
#include "support/errors.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"
#include "support/gpu/triangles.hpp"
#include "support/light_sets.hpp"
#include "support/lights.hpp"
#include "support/target.hpp"

#include <chiaro/gl.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

/// From within the lights, so that many of them and of the surfaces are off screen.
View viewFromInside(Viewport viewport = {0, 0, 96, 64}) {
    return {.view = glm::lookAt(Vec3(0, 1, 3), Vec3(0), Vec3(0, 1, 0)),
            .projection = glm::perspective(1.2f, 1.5f, 0.1f, 30.f),
            .viewport = viewport};
}

struct LitPoint {
    Material material;
    Vec4 position;
    Vec4 normal;
};

class Scene : public GpuTest {
protected:
    static void expectAgreement(gl::Lighting& lighting, const LightSet& lights, Random& random) {
        const Kernel<LitPoint> kernel(R"(
            #include "chiaro/scene.glsl"
            struct Input { ChiaroMaterial material; vec4 position; vec4 normal; };
            void run(Input i) {
                ChiaroSurface surface = chiaro_surface(i.position.xyz, i.normal.xyz);
                surface.normal = i.normal.xyz; // to the bit, for the sake of toon's edges
                result[3].xyz = surface.toEye;
                ChiaroRadiance lit = chiaro_shadeScene(i.material, surface);
                result[0].rgb = lit.ambient;
                result[1].rgb = lit.diffuse;
                result[2].rgb = lit.specular;
            })",
                                      lighting.features());
        std::vector<LitPoint> points(2000);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Surface surface = random.surface();
            points[i] = {random.material(allModels[i % allModels.size()]),
                         {surface.position, 1},
                         {surface.normal, 0}};
        }
        for (LitPoint& point : points) {
            // Among many lights some always fall on a crisp toon edge, where one rounding step is
            // more than any tolerance. The tests of single lights allow for that.
            if (point.material.model == Model::Toon) {
                point.material.softness = 0.5f;
                point.material.shininess = 2;
            }
        }
        lighting.attach(kernel.program());
        lighting.update(lights, viewFromInside());
        lighting.bind();
        const std::vector<Result> results = kernel.run(points);
        const Eye eye(viewFromInside());
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Surface lit{points[i].position, points[i].normal, results[i][3]};
            ASSERT_TRUE(isClose(lit.toEye, eye.from(lit.position), directionTolerance)) << i;
            ASSERT_TRUE(isClose({results[i][0], results[i][1], results[i][2]},
                                shade(lights, points[i].material, lit),
                                toleranceFor(points[i].material)))
                << i;
        }
    }
};

TEST_F(Scene, AgreesWithTheCpuOnEveryPath) {
    Random random(1);
    for (const gl::Culling culling :
         {gl::Culling::Cpu, gl::Culling::Automatic, gl::Culling::None}) {
        gl::Lighting lighting(loader, {.culling = culling});
        for (const int count : {0, 10, 300}) {
            for (const bool extras : {false, true}) {
                SCOPED_TRACE(testing::Message() << int(culling) << " " << count << " " << extras);
                expectAgreement(lighting, randomLights(random, count, extras), random);
            }
        }
    }
}

TEST_F(Scene, KeepsTheInverseSquareRightUpToALight) {
    const Kernel<Vec4> kernel(R"(
        #include "chiaro/scene.glsl"
        struct Input { vec4 position; };
        void run(Input i) {
            ChiaroSurface surface = chiaro_surface(i.position.xyz, vec3(0, 0, 1));
            result[0].rgb = chiaro_shadeScene(chiaro_material(), surface).diffuse;
        })");
    LightSet lights;
    lights.add(PointLight{});
    lights.add(PointLight{.range = 100});
    lights.add(SpotLight{.range = 100});
    gl::Lighting lighting(loader);
    lighting.attach(kernel.program());
    lighting.update(lights, viewFromInside());
    lighting.bind();
    for (const float distance : {1e-2f, 1e-3f, 1e-4f, 1e-5f}) {
        const Vec3 diffuse(kernel.run({Vec4(0, 0, -distance, 1)})[0][0]);
        EXPECT_TRUE(isClose(diffuse, 3.f * Material{}.diffuse / (distance * distance))) << distance;
    }
}

// Zeros are what a shader reads if the host has not called bind(), or has reused the unit.
TEST_F(Scene, AListOfZerosEndsAtOnce) {
    const Kernel<Vec4> kernel(R"(
        #include "chiaro/scene.glsl"
        struct Input { vec4 position; };
        void run(Input i) { result[0].x = chiaro_lightCount(chiaro_lightsAt(i.position.xyz)); })");
    LightSet lights;
    lights.add(PointLight{.range = 1});
    gl::Lighting lighting(loader);
    lighting.attach(kernel.program());
    lighting.update(lights, viewFromInside());
    lighting.bind();
    EXPECT_EQ(kernel.run({Vec4(0)})[0][0].x, 1);

    const std::array<int, 4> zeros{};
    const support::Buffer buffer;
    const support::Texture texture;
    glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    glBufferData(GL_TEXTURE_BUFFER, sizeof zeros, zeros.data(), GL_STATIC_DRAW);
    glActiveTexture(GL_TEXTURE0 + gl::Options{}.firstTextureUnit + 2);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R32I, buffer);
    glActiveTexture(GL_TEXTURE0);
    EXPECT_EQ(kernel.run({Vec4(0)})[0][0].x, 0);
}

TEST_F(Scene, AgreesWithPlainLightsAloneCompiledInAndRefusesOthers) {
    Random random(3);
    gl::Lighting lighting(loader, {.plainLights = true});
    LightSet lights = randomLights(random, 100, false);
    expectAgreement(lighting, lights, random);
    lights.add(PointLight{.fade = Fade::Hard});
    EXPECT_THAT([&] { lighting.update(lights, viewFromInside()); },
                failsWith("fade", "plainLights"));
}

TEST_F(Scene, AgreesWhenOnlyAnUnlimitedOrOnlyARangedLightHasExtras) {
    Random random(2);
    gl::Lighting lighting(loader);
    LightSet lights = randomLights(random, 100, false);
    const LightId odd = lights.add(DirectionalLight{.ambient = Vec3(1)});
    expectAgreement(lighting, lights, random);
    lights.set(odd, PointLight{.range = 9, .ambient = Vec3(1)});
    expectAgreement(lighting, lights, random);
    lights.remove(odd);
    expectAgreement(lighting, lights, random);
}

/// Boxes lit by `lights`, with the depth pre-pass that an engine would have.
class ScenePicture : public GpuTest {
protected:
    ScenePicture() {
        Random random(4);
        lights_ = randomLights(random, 300, true);
        std::vector<Bounds> boxes{{{-6, -3, -6}, {6, -2, 6}}};
        for (int i = 0; i < 12; ++i) {
            const Vec3 corner = random.vector(-4, 1);
            boxes.push_back({corner, corner + random.vector(0.05f, 2)});
        }
        solid_.set(cornersOf(boxes));
    }

    /// With a sheet of glass in front that the depth buffer knows nothing of.
    std::vector<Vec4> render(gl::Culling culling, bool perVertex, int samples,
                             Viewport viewport = {0, 0, 96, 64}) {
        const View view = viewFromInside(viewport);
        const Mat4 toClip = view.projection * view.view;
        const support::Target target({192, 64}, {GL_RGBA32F}, samples);
        glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
        glDepthMask(GL_TRUE);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);

        gl::Lighting lighting(loader, {.culling = culling});
        const std::string start = std::string("#version 330 core\nconst bool perVertex = ") +
                                  (perVertex ? "true" : "false") + R"(;
            #include "chiaro/scene.glsl"
            vec3 lit(vec3 position) {
                ChiaroSurface surface = chiaro_surface(position, vec3(1, 2, 3));
                return chiaro_color(chiaro_material(), chiaro_shadeScene(chiaro_material(), surface));
            })";
        const support::Program program(start + R"(
            layout(location = 0) in vec3 position; uniform mat4 toClip; out vec3 passed;
            void main() { passed = perVertex ? lit(position) : position; gl_Position = toClip * vec4(position, 1); })",
                                       start +
                                           "in vec3 passed; out vec4 color; void main() { color = "
                                           "vec4(perVertex ? passed : lit(passed), 1); }");
        lighting.attach(program);
        glUseProgram(program);
        glUniformMatrix4fv(program.uniform("toClip"), 1, GL_FALSE, &toClip[0].x);
        lighting.bind();
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        solid_.draw();
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

        lighting.update(lights_, view, {target.depth(), samples > 0});
        solid_.draw();
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        glass_.draw();
        glDisable(GL_BLEND);

        const support::Target resolved({96, 64});
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer());
        glBlitFramebuffer(viewport.x, 0, viewport.x + 96, 64, 0, 0, 96, 64, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        return resolved.read();
    }

    static void expectSame(const std::vector<Vec4>& picture, const std::vector<Vec4>& expected) {
        EXPECT_GT(std::ranges::count_if(expected,
                                        [](Vec4 pixel) { return pixel.a > 1.5f && pixel.r > 0; }),
                  1000);
        for (std::size_t i = 0; i < picture.size(); ++i) {
            ASSERT_TRUE(isClose(Vec3(picture[i]), Vec3(expected[i]))) << "pixel " << i;
        }
    }

private:
    LightSet lights_;
    Triangles solid_;
    Triangles glass_{{{-5, -2, 0}, {5, -2, 2}, {0, 5, 1}}};
};

TEST_F(ScenePicture, CullingChangesNoPixelOfGlassOrMultisampledEdges) {
    for (const int samples : {0, 4}) {
        const std::vector<Vec4> expected = render(gl::Culling::None, false, samples);
        expectSame(render(gl::Culling::Automatic, false, samples), expected);
        expectSame(render(gl::Culling::Cpu, false, samples), expected);
    }
}

TEST_F(ScenePicture, VerticesOffScreenAreLitRight) {
    const std::vector<Vec4> expected = render(gl::Culling::None, true, 0);
    expectSame(render(gl::Culling::Automatic, true, 0), expected);
    expectSame(render(gl::Culling::Cpu, true, 0), expected);
}

TEST_F(ScenePicture, ASubViewportIsLitAsAWholeOneIs) {
    const Viewport right{96, 0, 96, 64};
    const std::vector<Vec4> expected = render(gl::Culling::None, false, 0, right);
    expectSame(render(gl::Culling::Automatic, false, 0, right), expected);
    expectSame(render(gl::Culling::Cpu, false, 0, right), expected);
}

} // namespace
} // namespace chiaro::test
