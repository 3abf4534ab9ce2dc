#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"
#include "support/gpu/shaders.hpp"

namespace chiaro::test {
namespace {

using GlslTypes = GpuTest;

TEST_F(GlslTypes, DefaultsAndEnumsEqualTheCppOnes) {
    struct Input {
        DirectionalLight sun{};
        PointLight point{};
        SpotLight spot{};
        Material material{};
        std::array<Model, 4> models{Model::Lambert, Model::Phong, Model::Toon, Model::Pbr};
        std::array<Fade, 2> fades{Fade::Gltf, Fade::Hard};
    };
    const Kernel<Input> kernel(include("types") + R"(
        struct Input {
            ChiaroDirectionalLight sun; ChiaroPointLight point; ChiaroSpotLight spot;
            ChiaroMaterial material; ivec4 models; ivec2 fades;
        };
        void run(Input i) {
            result[0] = vec4(i.sun == chiaro_directionalLight(), i.point == chiaro_pointLight(),
                             i.spot == chiaro_spotLight(), i.material == chiaro_material());
            result[1] = vec4(equal(i.models, ivec4(CHIARO_MODEL_LAMBERT, CHIARO_MODEL_PHONG,
                                                   CHIARO_MODEL_TOON, CHIARO_MODEL_PBR)));
            result[2].xy = vec2(equal(i.fades, ivec2(CHIARO_FADE_GLTF, CHIARO_FADE_HARD)));
        })");
    EXPECT_EQ(kernel.run({Input{}})[0], (Result{Vec4(1), Vec4(1), Vec4(1, 1, 0, 0), Vec4(0)}));
}

} // namespace
} // namespace chiaro::test
