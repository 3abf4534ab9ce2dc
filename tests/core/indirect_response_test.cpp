#include "support/close.hpp"
#include "support/lights.hpp"
#include "support/random.hpp"
#include "support/skies.hpp"

#include <chiaro/indirect.hpp>
#include <chiaro/lighting.hpp>

#include <numbers>

namespace chiaro::test {
namespace {

Vec3 inSurroundings(const Material& material, const Surface& surface, float diffuse,
                    float specular) {
    return detail::reading({}, {}).chiaro_indirect(material, surface,
                                                   {Vec3(diffuse), Vec3(specular)});
}

TEST(IndirectResponse, WhiteKeepsAllTheLightInEveryModel) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        Material material = random.material(allModels.at(i % allModels.size()));
        material.diffuse = Vec3(1);
        material.roughness = random.oneOf({0.0f, 1.0f, material.roughness});
        const Surface surface{.toEye = atCosine(random.oneOf({0.0f, 1.0f, random.uniform()}))};
        ASSERT_TRUE(isClose(inSurroundings(material, surface, 1, 1), Vec3(1))) << i;
    }
}

TEST(IndirectResponse, NoColourGainsLight) {
    Random random(2);
    for (int i = 0; i < 2000; ++i) {
        Material material = random.material(Model::Pbr);
        material.diffuse = random.vector();
        const Vec3 albedo = inSurroundings(material, random.surface(), 1, 1);
        ASSERT_TRUE(detail::isWithin(albedo, 0, 1.0001f)) << i;
    }
}

TEST(IndirectResponse, ClassicModelsReturnTheirColourTimesTheOcclusion) {
    for (const Model model : {Model::Lambert, Model::Phong, Model::BlinnPhong, Model::Toon}) {
        const Material material{.model = model, .diffuse = {0.2f, 0.4f, 0.8f}, .occlusion = 0.5f};
        EXPECT_TRUE(isClose(inSurroundings(material, {}, 2, 7), material.diffuse));
    }
}

TEST(IndirectResponse, TheReflectionIsTheIntegralOfTheDirectHighlight) {
    const std::vector<Vec3> directions = spiral(40000);
    const float solidAngle = 4 * std::numbers::pi_v<float> / 40000;
    for (const float roughness : {0.3f, 0.5f, 0.75f, 1.0f}) {
        for (const float cosine : {0.15f, 0.5f, 1.0f}) {
            for (const float metallic : {0.0f, 1.0f}) {
                const Material material{.model = Model::Pbr,
                                        .metallic = metallic,
                                        .roughness = roughness,
                                        .diffuse = {1, 0.5f, 0}};
                const Surface surface{.toEye = atCosine(cosine)};
                Vec3 integral(0);
                for (const Vec3 toLight : directions) {
                    integral += respond(material, surface, {.toLight = toLight}).specular;
                }
                EXPECT_TRUE(isClose(inSurroundings(material, surface, 0, 1), integral * solidAngle,
                                    {.relative = 0.06f, .absolute = 0.015f}))
                    << "roughness " << roughness << ", cosine " << cosine;
            }
        }
    }
}

} // namespace
} // namespace chiaro::test
