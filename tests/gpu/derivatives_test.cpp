// The snippets that read neighbouring pixels.

#include "support/close.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"
#include "support/gpu/shaders.hpp"
#include "support/target.hpp"

namespace chiaro::test {
namespace {

using Derivatives = GpuTest;

const std::string version = "#version 330 core\n";

// A triangle in the xy plane whose image stands upright. The four signs mirror its u, its v, the
// model's x and the picture's y; seen from behind, it is turned half way round the y axis.
constexpr std::string_view mirroredTriangle = R"(#version 330 core
    uniform vec4 signs;
    uniform float side;
    out vec3 position;
    out vec2 uv;
    void main() {
        vec2 corner = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
        uv = corner * vec2(1, -1) * signs.xy;
        position = vec3(corner.x * signs.z, corner.y, 0);
        gl_Position = vec4(position.xy * vec2(side, signs.w), 0, 1);
    })";

TEST_F(Derivatives, NormalsHoldUnderEveryMirrorAndFromBehind) {
    const support::Program program(mirroredTriangle,
                                   version + include("flat") + include("normal_map") + R"(
        uniform float side;
        in vec3 position;
        in vec2 uv;
        layout(location = 0) out vec4 outputs[2];
        void main() {
            vec3 normal = vec3(0, 0, 1);
            vec4 tangent = chiaro_derivedTangent(normal, position, uv);
            normal = chiaro_mapNormal(normal, tangent, vec3(0.68, 0.74, 0.9), 1.0);
            vec3 toEye = vec3(0, 0, side);
            outputs[0] = vec4(chiaro_flatNormal(position, toEye), 1);
            outputs[1] = vec4(chiaro_side(chiaro_surface(position, normal, toEye), side > 0.0).normal, 1);
        })");
    const support::Target target({4, 4}, {GL_RGBA32F, GL_RGBA32F});
    for (int bits = 0; bits < 32; ++bits) {
        SCOPED_TRACE(bits);
        const auto sign = [bits](int bit) { return (bits >> bit) % 2 == 0 ? 1.f : -1.f; };
        glUseProgram(program);
        glUniform4f(program.uniform("signs"), sign(0), sign(1), sign(2), sign(3));
        glUniform1f(program.uniform("side"), sign(4));
        drawFullScreen(program);
        const Vec3 front(0.36f * sign(0) * sign(2), 0.48f * sign(1), 0.8f);
        EXPECT_TRUE(isClose(target.read(0)[5], {0, 0, sign(4)}, directionTolerance));
        EXPECT_TRUE(isClose(target.read(1)[5], front * sign(4), directionTolerance));
    }
}

/// A toon ball that fills the picture: red is its bands, green its highlight and blue its rim.
std::vector<glm::vec4> toonBall(int size, bool antialiased) {
    const support::Program program(fullScreenVertexShader,
                                   version + include("lighting") + include("antialias") + R"(
        uniform float size;
        uniform bool antialiased;
        out vec4 pixel;
        void main() {
            vec2 place = (gl_FragCoord.xy / size - 0.5) * 1.3;
            vec3 normal = vec3(place, sqrt(1.0 - dot(place, place)));
            ChiaroSurface surface = chiaro_surface(normal, normal, vec3(0, 0, 1));
            ChiaroSurface smoothed = chiaro_antialias(surface);
            if (antialiased) {
                surface = smoothed;
            }
            ChiaroMaterial material = chiaro_material();
            material.model = CHIARO_MODEL_TOON;
            material.softness = 0.0;
            material.bands = 2;
            material.diffuse = vec3(1, 0, 0);
            material.specular = vec3(0, 1, 0);
            material.rim = vec3(0, 0, 1);
            material.rimWidth = 0.8;
            ChiaroDirectionalLight sun = chiaro_directionalLight();
            sun.direction = vec3(-2, -1, -3);
            pixel = vec4(chiaro_color(material, chiaro_shade(sun, material, surface)), 1);
        })");
    const support::Target target({size, size});
    glUseProgram(program);
    glUniform1f(program.uniform("size"), static_cast<float>(size));
    glUniform1i(program.uniform("antialiased"), antialiased ? 1 : 0);
    drawFullScreen(program);
    return target.read();
}

TEST_F(Derivatives, ToonEdgesComeCloseToSupersampling) {
    constexpr int size = 64;
    constexpr int factor = 8;
    const std::vector<glm::vec4> samples = toonBall(size * factor, false);
    std::vector<glm::vec4> reference(size * size, glm::vec4(0));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const std::size_t x = i % (size * factor) / factor;
        const std::size_t y = i / (size * factor) / factor;
        reference[y * size + x] += samples[i] / float{factor * factor};
    }
    const auto errorOf = [&](const std::vector<glm::vec4>& picture) {
        glm::vec4 sum(0);
        for (std::size_t i = 0; i < picture.size(); ++i) {
            sum += glm::abs(picture[i] - reference[i]);
        }
        return sum;
    };
    const glm::vec4 jagged = errorOf(toonBall(size, false));
    const glm::vec4 smooth = errorOf(toonBall(size, true));
    for (int edge = 0; edge < 3; ++edge) {
        EXPECT_LT(smooth[edge], jagged[edge] / 3) << "channel " << edge;
    }
}

} // namespace
} // namespace chiaro::test
