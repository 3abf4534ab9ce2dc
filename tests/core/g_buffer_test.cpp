#include "support/close.hpp"
#include "support/random.hpp"

#include <chiaro/g_buffer.hpp>

namespace chiaro::test {
namespace {

GBufferTexel roundTrip(Model model, const Paint& paint, const Surface& surface = {},
                       float baked = 1) {
    return unpackGBuffer(packGBuffer(7, model, paint, surface, baked));
}

/// Half a step of a field of so many bits.
Tolerance halfStep(int bits) {
    return {.relative = 0, .absolute = 0.5f / static_cast<float>((1 << bits) - 1) + 2e-7f};
}

TEST(GBuffer, TakesSixteenBytesOfWhichZeroIsNothingToLight) {
    EXPECT_EQ(sizeof(GBufferWords), 16U);
    EXPECT_EQ(unpackGBuffer(GBufferWords(0)).material, -1);
}

TEST(GBuffer, HasTheDocumentedLayout) {
    const Paint paint{
        .baseColor = {1, 0, 0}, .specular = {0, 1, 0}, .roughness = 0, .occlusion = 0};
    EXPECT_EQ(packGBuffer(4, Model::Pbr, paint, {.normal = {1, 0, 0}}, 0),
              GBufferWords(0x7fff'fffe, 0x4000'03ff, 5, 0x00ff'f000));
    EXPECT_EQ(packGBuffer(4, Model::Toon, paint, {.pixelSize = 1, .normalSpread = 1}),
              GBufferWords(0x7fff'7fff, 0x8000'03ff, 0xffc0'0005, 0xff00'ff00));
}

TEST(GBuffer, KeepsTheGeometryUnderABump) {
    Random random(9);
    for (int i = 0; i < 2000; ++i) {
        const Surface surface{.geometricNormal = i % 2 == 0 ? random.direction() : Vec3(0),
                              .facetTilt = random.uniform(),
                              .facetSize = random.logUniform(1e-6f, 1e6f)};
        const Surface kept = unpackGeometry({}, packGeometry(surface));
        ASSERT_LE(glm::distance(kept.geometricNormal, surface.geometricNormal),
                  i % 2 == 0 ? 1e-4f : 0);
        ASSERT_TRUE(isClose(kept.facetTilt, surface.facetTilt, halfStep(15)));
        ASSERT_NEAR(kept.facetSize / surface.facetSize, 1, 1e-3);
    }
}

TEST(GBuffer, KeepsEveryFieldWithinHalfAStep) {
    Random random(1);
    for (int i = 0; i < 20000; ++i) {
        const Paint paint{random.vector(), random.vector(), random.uniform(), random.uniform(),
                          random.uniform()};
        const Surface surface{.normal = random.direction(), .normalSpread = random.uniform()};
        const float baked = random.uniform();
        const GBufferTexel pbr = roundTrip(Model::Pbr, paint, surface, baked);
        ASSERT_EQ(pbr.material, 7);
        ASSERT_LT(glm::distance(pbr.normal, surface.normal), glm::radians(0.004f));
        ASSERT_TRUE(isClose(sqrt(pbr.paint.baseColor), sqrt(paint.baseColor), halfStep(10)));
        ASSERT_TRUE(isClose(pbr.paint.roughness, paint.roughness, halfStep(12)));
        ASSERT_TRUE(isClose(pbr.paint.metallic, paint.metallic, halfStep(12)));
        ASSERT_TRUE(
            isClose(std::sqrt(pbr.paint.occlusion), std::sqrt(paint.occlusion), halfStep(8)));
        ASSERT_TRUE(isClose(std::sqrt(pbr.baked), std::sqrt(baked), halfStep(8)));
        const GBufferTexel toon = roundTrip(Model::Toon, paint, surface, baked);
        ASSERT_TRUE(isClose(sqrt(toon.paint.specular), sqrt(paint.specular), halfStep(8)));
        ASSERT_TRUE(
            isClose(std::sqrt(toon.normalSpread), std::sqrt(surface.normalSpread), halfStep(10)));
    }
}

TEST(GBuffer, KeepsAxesAndPlainPaintExact) {
    for (int i = 0; i < 6; ++i) {
        Vec3 axis(0);
        axis[i / 2] = i % 2 == 0 ? 1 : -1;
        const GBufferTexel texel =
            roundTrip(i < 3 ? Model::Pbr : Model::Phong, {}, {.normal = axis});
        EXPECT_EQ(texel.normal, axis);
        EXPECT_EQ(texel.paint.baseColor * texel.paint.specular, Vec3(1));
        EXPECT_EQ(
            texel.paint.metallic * texel.paint.roughness * texel.paint.occlusion * texel.baked, 1);
    }
}

TEST(GBuffer, ValuesOutOfRangeSpillIntoNoOtherField) {
    const Paint wild{.baseColor = {9, -9, 0}, .metallic = -1, .roughness = 9, .occlusion = 9};
    const Paint tame{.baseColor = {1, 0, 0}, .metallic = 0, .roughness = 1, .occlusion = 1};
    EXPECT_EQ(packGBuffer(1 << 20, Model::Pbr, wild, {.normalSpread = 2}, -1),
              packGBuffer(CHIARO_MOST_MATERIALS, Model::Pbr, tame, {.normalSpread = 1}, 0));
    EXPECT_EQ(unpackGBuffer(packGBuffer(-5, Model::Pbr, {}, {})).material, -1);
}

TEST(Paint, MultipliesTheFieldsThatItNames) {
    const Vec3 one(1);
    const Material material = painted({.metallic = 0.5f,
                                       .diffuse = one,
                                       .specular = one,
                                       .ambient = one,
                                       .emission = one,
                                       .formShadow = one,
                                       .castShadow = one,
                                       .transmission = one},
                                      {Vec3(0.5f), Vec3(0.3f), 0.2f, 0.4f, 0.25f});
    for (const Vec3 color :
         {material.diffuse, material.formShadow, material.castShadow, material.transmission}) {
        EXPECT_EQ(color, Vec3(0.5f));
    }
    EXPECT_EQ(material.ambient, Vec3(0.125f));
    EXPECT_EQ(material.specular, Vec3(0.3f));
    EXPECT_EQ(material.emission, one);
    EXPECT_EQ(Vec3(material.metallic, material.roughness, material.occlusion),
              Vec3(0.1f, 0.2f, 0.25f));
}

} // namespace
} // namespace chiaro::test
