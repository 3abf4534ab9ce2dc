// The same inputs through `shade` and `chiaro_shade`.

#include "support/cases.hpp"
#include "support/close.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"
#include "support/gpu/shaders.hpp"
#include "support/lights.hpp"

#include <chiaro/lighting.hpp>

namespace chiaro::test {
namespace {

/// Within a toon edge, the last bits of a cosine are magnified by the edge's slope. That is allowed
/// for there, and only there.
template <class L>
Tolerance toleranceOfCase(const ShadingCase<L>& one) {
    Tolerance tolerance = toleranceFor(one.material);
    if (one.material.model == Model::Toon) {
        const auto withCosinesTimes = [&](float scale) {
            return color(one.material, shade(one.light, one.material,
                                             {one.position, one.normal * scale, one.toEye}));
        };
        tolerance.absolute +=
            glm::distance(withCosinesTimes(1 + 0x1p-22f), withCosinesTimes(1 - 0x1p-22f));
    }
    return tolerance;
}

template <class L>
class ShadeOnGpu : public GpuTest {
protected:
    using Case = ShadingCase<L>;

    static std::string shader(const std::string& snippets = include("lighting")) {
        return snippets + "struct Input { " + glslName<L> + R"( light; ChiaroMaterial material;
                                                   vec3 position; vec3 normal; vec3 toEye; };
            void run(Input i) {
                ChiaroSurface surface = ChiaroSurface(i.position, i.normal, i.toEye, 0.0, 0.0);
                ChiaroRadiance radiance = chiaro_shade(i.light, i.material, surface);
                result[0].rgb = radiance.ambient;
                result[1].rgb = radiance.diffuse;
                result[2].rgb = radiance.specular;
                result[3].rgb = chiaro_color(i.material, radiance);
            })";
    }

    static testing::AssertionResult agreesWithCpu(const Kernel<Case>& kernel,
                                                  const std::vector<Case>& cases) {
        const std::vector<Result> results = kernel.run(cases);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const Case& one = cases[i];
            const Radiance expected = shade(one.light, one.material, one.surface());
            const Radiance actual{results[i][0], results[i][1], results[i][2]};
            for (auto result :
                 {isClose(actual, expected, toleranceOfCase(one)),
                  isClose(results[i][3], color(one.material, expected), toleranceOfCase(one))}) {
                if (!result) {
                    return result << " in case " << i << " of model " << int(one.material.model);
                }
            }
        }
        return testing::AssertionSuccess();
    }
};
TYPED_TEST_SUITE(ShadeOnGpu, LightTypes, );

TYPED_TEST(ShadeOnGpu, AgreesOnSeededInputs) {
    const Kernel<ShadingCase<TypeParam>> kernel(this->shader());
    for (const Model model : allModels) {
        EXPECT_TRUE(this->agreesWithCpu(kernel, seededCases<TypeParam>(model, 10000)));
    }
}

TYPED_TEST(ShadeOnGpu, AgreesAtEdgeValues) {
    const Kernel<ShadingCase<TypeParam>> kernel(this->shader());
    for (const Model model : allModels) {
        EXPECT_TRUE(this->agreesWithCpu(kernel, edgeCases<TypeParam>(model)));
    }
}

TYPED_TEST(ShadeOnGpu, AgreesWithOneModelCompiledIn) {
    for (const Model model : allModels) {
        const Kernel<ShadingCase<TypeParam>> kernel(this->shader(), {.models = {model}});
        EXPECT_TRUE(this->agreesWithCpu(kernel, seededCases<TypeParam>(model, 500)));
    }
}

TYPED_TEST(ShadeOnGpu, ValidExtremesGiveFiniteLight) {
    const Kernel<ShadingCase<TypeParam>> kernel(this->shader());
    for (const Model model : allModels) {
        for (const Result& result : kernel.run(extremeCases<TypeParam>(model, 10000))) {
            ASSERT_TRUE(isFinite(result[3])) << "model " << int(model);
        }
    }
}

using ShadeSpotOnGpu = ShadeOnGpu<SpotLight>;

TEST_F(ShadeSpotOnGpu, PlantedErrorInAFormulaShows) {
    const Kernel<Case> kernel(shader(planted("lighting", "return ramp * ramp;", "return ramp;")));
    EXPECT_FALSE(agreesWithCpu(kernel, seededCases<SpotLight>(Model::Lambert, 500)));
}

TEST_F(ShadeSpotOnGpu, PlantedErrorInALayoutShows) {
    const Kernel<Case> kernel(shader(planted("lighting", "float metallic;\n    float roughness;",
                                             "float roughness; float metallic;")));
    EXPECT_FALSE(agreesWithCpu(kernel, seededCases<SpotLight>(Model::Pbr, 500)));
}

TEST_F(ShadeSpotOnGpu, ModelThatIsNotCompiledInIsShadedAsDocumented) {
    const std::vector<Case> toon = seededCases<SpotLight>(Model::Toon, 200);
    for (const auto& [models, standIn] : {std::pair{ModelSet{Model::Pbr}, Model::Pbr},
                                          {ModelSet{Model::Pbr, Model::Phong}, Model::Lambert}}) {
        const std::vector<Result> results = Kernel<Case>(shader(), {.models = models}).run(toon);
        for (std::size_t i = 0; i < toon.size(); ++i) {
            Material material = toon[i].material;
            material.model = standIn;
            ASSERT_TRUE(isClose(results[i][1],
                                shade(toon[i].light, material, toon[i].surface()).diffuse,
                                toleranceFor(material)));
        }
    }
}

TEST_F(ShadeSpotOnGpu, NarrowConeIsFullOnItsAxisAndDarkJustOutside) {
    std::vector<Case> cases;
    for (const float degrees : {0.01f, 1.f, 5.f}) {
        for (const float share : {0.f, 0.5f, 0.9f, 1.01f}) {
            const Vec3 toLight = atDegrees(degrees * share);
            cases.push_back({.light = {.cutoff = glm::radians(degrees), .penumbra = 0.7f},
                             .position = -toLight,
                             .normal = toLight});
        }
    }
    EXPECT_TRUE(agreesWithCpu(Kernel<Case>(shader()), cases));
}

} // namespace
} // namespace chiaro::test
