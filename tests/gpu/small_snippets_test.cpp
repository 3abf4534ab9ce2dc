#include "support/close.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"
#include "support/gpu/shaders.hpp"
#include "support/random.hpp"

#include <chiaro/normal_map.hpp>
#include <chiaro/srgb.hpp>
#include <chiaro/surface.hpp>
#include <chiaro/tone_mapping.hpp>

namespace chiaro::test {
namespace {

using SmallSnippets = GpuTest;

TEST_F(SmallSnippets, ColourCurvesAgreeWithTheCpu) {
    const Kernel<Vec4> kernel(include("tone_mapping") + include("srgb") + R"(
        struct Input { vec3 color; float ev100; };
        void run(Input i) {
            result[0].rgb = chiaro_toneMapNeutral(chiaro_expose(i.color, chiaro_stopsAtEv100(i.ev100)));
            result[1].rgb = chiaro_toneMapAces(i.color);
            result[2].rgb = chiaro_linearToSrgb(i.color);
            result[3].rgb = chiaro_srgbToLinear(i.color);
        })");
    std::vector<Vec4> inputs{Vec4(0), {-1, 1, 1e12f, 0}, {0.0031308f, 0.04045f, 0.08f, 0}};
    Random random(1);
    while (inputs.size() < 10000) {
        const Vec3 color = glm::exp(random.vector(-8, 4));
        inputs.emplace_back(color, random.uniform(-3, 3));
    }
    const std::vector<Result> results = kernel.run(inputs);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Vec3 color = inputs[i];
        ASSERT_TRUE(
            isClose(results[i][0], toneMapNeutral(expose(color, stopsAtEv100(inputs[i].w)))));
        ASSERT_TRUE(isClose(results[i][1], toneMapAces(color)));
        ASSERT_TRUE(isClose(results[i][2], linearToSrgb(color)));
        ASSERT_TRUE(isClose(results[i][3], srgbToLinear(color)));
    }
}

TEST_F(SmallSnippets, MappedNormalsAgreeWithTheCpu) {
    struct Input {
        Mat4 model;
        Vec4 texelAndScale;
    };
    const Kernel<Input> kernel(include("normal_map") + R"(
        struct Input { mat4 model; vec3 texel; float scale; };
        void run(Input i) {
            result[0].xyz = chiaro_mapNormal(chiaro_normalMatrix(i.model) * vec3(0, 0, 1),
                chiaro_transformTangent(i.model, vec4(1, 0, 0, 1)), i.texel, i.scale);
        })");
    Random random(2);
    std::vector<Input> inputs(10000);
    for (Input& input : inputs) {
        const Mat3 skew{random.direction(), random.direction(), random.direction()};
        input = {Mat4(skew + Mat3(random.oneOf({-3.f, 3.f}))),
                 {random.vector(), random.uniform(0.5f, 2)}};
    }
    const std::vector<Result> results = kernel.run(inputs);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const auto& [model, texel] = inputs[i];
        const Vec3 expected = mapNormal(normalMatrix(model) * Vec3(0, 0, 1),
                                        transformTangent(model, {1, 0, 0, 1}), texel, texel.w);
        ASSERT_TRUE(isClose(results[i][0], expected, directionTolerance));
    }
}

} // namespace
} // namespace chiaro::test
