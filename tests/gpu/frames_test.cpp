// Whole pictures in each shading mode. The GPU also writes what it shaded at each pixel, and the
// CPU shades that.

#include "support/close.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/shaders.hpp"
#include "support/lights.hpp"
#include "support/program.hpp"
#include "support/target.hpp"

#include <chiaro/flat.hpp>
#include <chiaro/gouraud.hpp>
#include <chiaro/lighting.hpp>
#include <chiaro/phong.hpp>
#include <chiaro/surface.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

enum class Shading { Flat, Gouraud, Phong };

/// An unevenly scaled bowl, seen from above. No triangle is edge-on: the rasteriser blends slivers
/// too coarsely to compare.
struct Block {
    Mat4 model = glm::scale(glm::rotate(Mat4(1), 0.3f, Vec3(1, 0, 1)), Vec3(1.5f, 1, 0.9f));
    Vec4 eye{0.3f, 2, 0.9f, 0};
    Mat4 eyeToClip = glm::perspective(0.9f, 4.f / 3, 0.1f, 10.f) *
                     glm::lookAt(Vec3(0), Vec3(0, -0.3f, 0) - Vec3(eye), Vec3(0, 1, 0));
    DirectionalLight sun{.direction = {2, -2, -1}, .ambient = Vec3(0.2f)};
    PointLight bulb{.position = {0, 0.2f, 0}, .range = 3, .color = {1, 0.5f, 0.2f}};
    SpotLight torch{.position = {0, 1, 0},
                    .direction = {0.2f, -1, 0},
                    .cutoff = 0.4f,
                    .penumbra = 0.5f,
                    .exponent = 4,
                    .intensity = 5};
    Material material{.metallic = 0.3f,
                      .roughness = 0.3f,
                      .specular = Vec3(0.6f),
                      .softness = 0.1f,
                      .bands = 2,
                      .formShadow = Vec3(0.1f),
                      .rim = Vec3(0.3f)};

    [[nodiscard]] Vec3 colorOf(const Surface& surface) const {
        return color(material, shade(sun, material, surface) + shade(bulb, material, surface) +
                                   shade(torch, material, surface));
    }
};

std::string shader(Shading shading, std::string_view body) {
    return "#version 330 core\nconst int shading = " + std::to_string(int(shading)) + ";\n" +
           include("gouraud") + R"(
        layout(std140) uniform Block {
            mat4 model; vec4 eye; mat4 eyeToClip;
            ChiaroDirectionalLight sun; ChiaroPointLight bulb; ChiaroSpotLight torch;
            ChiaroMaterial material;
        };
        vec3 colorOf(ChiaroSurface s) {
            ChiaroRadiance sum = chiaro_add(chiaro_shade(sun, material, s), chiaro_shade(bulb, material, s));
            return chiaro_color(material, chiaro_add(sum, chiaro_shade(torch, material, s)));
        }
    )" + std::string(body);
}

constexpr std::string_view vertexBody = R"(
    layout(location = 0) in vec4 onSphere; // w is 1 where the outside is the front, else -1
    out vec3 fromEye, normal, front, back, weights;
    flat out int triangle;
    void main() {
        vec3 position = vec3(model * vec4(onSphere.xyz, 1));
        fromEye = position - eye.xyz;
        normal = chiaro_normalMatrix(model) * onSphere.xyz * onSphere.w;
        ChiaroSurface surface = chiaro_surface(position, normal, -fromEye);
        front = colorOf(surface);
        back = colorOf(chiaro_side(surface, false));
        weights = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
        triangle = gl_VertexID / 3;
        gl_Position = eyeToClip * vec4(fromEye, 1);
    })";

constexpr std::string_view fragmentBody = R"(
    #include "chiaro/flat.glsl"
    #include "chiaro/phong.glsl"
    in vec3 fromEye, normal, front, back, weights;
    flat in int triangle;
    layout(location = 0) out vec4 outputs[4];
    void main() {
        vec3 position = fromEye + eye.xyz;
        vec3 flatNormal = chiaro_flatNormal(fromEye, -fromEye);
        vec3 color = chiaro_gouraudColor(front, back, gl_FrontFacing);
        if (shading == 0) {
            color = colorOf(chiaro_surface(position, flatNormal, -fromEye));
        } else if (shading == 2) {
            color = colorOf(chiaro_phongSurface(position, normal, -fromEye, gl_FrontFacing));
        }
        outputs[0] = vec4(color, 1);
        outputs[1] = vec4(fromEye, triangle);
        outputs[2] = vec4(shading == 0 ? flatNormal : normal, gl_FrontFacing);
        outputs[3] = vec4(weights, 0);
    })";

/// Part of the unit sphere, three vertices a triangle. One half is the mirror image of the other,
/// so it is wound the other way and shows its other side.
std::vector<Vec4> bowl() {
    std::vector<Vec4> vertices;
    for (const float mirror : {1.f, -1.f}) {
        for (int cell = 0; cell < 4 * 8; ++cell) {
            for (const IVec2 step : {IVec2(0, 0), {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
                const Vec2 place = IVec2(cell / 8, cell % 8) + step;
                const Vec3 down = atDegrees(20 + 15 * place.x);
                const Vec3 around = atDegrees(22.5f * place.y);
                vertices.emplace_back(mirror * around.x * down.z, -down.x, around.z * down.z,
                                      mirror);
            }
        }
    }
    return vertices;
}

struct Pixel {
    Vec3 color;
    Vec3 fromEye;
    std::size_t triangle;
    Vec3 normal;
    bool frontFacing;
    Vec3 weights;
};

class Frames : public GpuTest {
protected:
    /// The pixels that the bowl covers.
    [[nodiscard]] std::vector<Pixel> draw(const support::Program& program) const {
        const support::Target target({160, 120}, std::vector<GLenum>(4, GL_RGBA32F));
        const support::Buffer uniforms;
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms);
        glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STATIC_DRAW);
        const support::VertexArray mesh;
        const support::Buffer positions;
        glBindVertexArray(mesh);
        glBindBuffer(GL_ARRAY_BUFFER, positions);
        glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices) * GLsizeiptr{sizeof(Vec4)},
                     vertices.data(), GL_STATIC_DRAW);
        glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glUseProgram(program);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));

        const std::array outputs{target.read(0), target.read(1), target.read(2), target.read(3)};
        std::vector<Pixel> pixels;
        for (std::size_t i = 0; i < outputs[0].size(); ++i) {
            if (outputs[0][i].w > 0) {
                pixels.push_back({outputs[0][i], outputs[1][i],
                                  static_cast<std::size_t>(outputs[1][i].w), outputs[2][i],
                                  outputs[2][i].w > 0, outputs[3][i]});
            }
        }
        const auto fronts = std::count_if(pixels.begin(), pixels.end(),
                                          [](const Pixel& pixel) { return pixel.frontFacing; });
        EXPECT_GT(std::min(fronts, std::ssize(pixels) - fronts), 1000) << "both sides must show";
        return pixels;
    }

    [[nodiscard]] Surface corner(const Pixel& pixel, std::size_t which) const {
        const Vec4 vertex = vertices.at(3 * pixel.triangle + which);
        const Vec3 onSphere = vertex;
        const Vec3 position = block.model * Vec4(onSphere, 1);
        return side(surface(position, normalMatrix(block.model) * onSphere * vertex.w,
                            Vec3(block.eye) - position),
                    pixel.frontFacing);
    }

    [[nodiscard]] Vec3 colorOnCpu(Shading shading, const Pixel& pixel) const {
        if (shading == Shading::Gouraud) {
            return interpolate(block.colorOf(corner(pixel, 0)), block.colorOf(corner(pixel, 1)),
                               block.colorOf(corner(pixel, 2)), pixel.weights);
        }
        return block.colorOf(phongSurface(pixel.fromEye + Vec3(block.eye), pixel.normal,
                                          -pixel.fromEye,
                                          shading == Shading::Flat || pixel.frontFacing));
    }

    void expectAgreement(Shading shading) {
        const support::Program program(shader(shading, vertexBody), shader(shading, fragmentBody));
        for (const Model model : allModels) {
            block.material.model = model;
            for (const Pixel& pixel : draw(program)) {
                ASSERT_TRUE(
                    isClose(pixel.color, colorOnCpu(shading, pixel), toleranceFor(block.material)))
                    << "model " << int(model);
            }
        }
    }

    Block block;
    const std::vector<Vec4> vertices = bowl();
};

TEST_F(Frames, FlatShadingAgreesWithTheCpu) {
    expectAgreement(Shading::Flat);
}

TEST_F(Frames, GouraudShadingAgreesWithTheCpu) {
    expectAgreement(Shading::Gouraud);
}

TEST_F(Frames, PhongShadingAgreesWithTheCpu) {
    expectAgreement(Shading::Phong);
}

TEST_F(Frames, FlatNormalsAreTheTrianglesOwnFarFromTheOriginToo) {
    const support::Program program(shader(Shading::Flat, vertexBody),
                                   shader(Shading::Flat, fragmentBody));
    for (const float shift : {0.f, 1000.f}) {
        block.model[3].x += shift;
        block.eye.x += shift;
        for (const Pixel& pixel : draw(program)) {
            const Vec3 expected = flatNormal(corner(pixel, 0).position, corner(pixel, 1).position,
                                             corner(pixel, 2).position, -pixel.fromEye);
            ASSERT_TRUE(isClose(pixel.normal, expected, {.relative = 0, .absolute = 2e-3f}));
        }
    }
}

} // namespace
} // namespace chiaro::test
