#include "support/close.hpp"
#include "support/lights.hpp"
#include "support/random.hpp"

#include <chiaro/lighting.hpp>

#include <numbers>

namespace chiaro::test {
namespace {

using std::numbers::pi;

Material pbr(float metallic, float roughness, Vec3 baseColor = Vec3(1)) {
    return {
        .model = Model::Pbr, .metallic = metallic, .roughness = roughness, .diffuse = baseColor};
}

/// The BRDF times n.l, about the normal +z.
Vec3 reflected(const Material& material, Vec3 toLight, Vec3 toEye) {
    const Radiance lit = shade(sunFrom(toLight), material, {.toEye = toEye});
    return lit.diffuse + lit.specular;
}

/// glTF 2.0, appendix B, function by function, about the normal +z.
glm::dvec3 specifiedBrdf(const Material& material, glm::dvec3 l, glm::dvec3 v) {
    const glm::dvec3 h = glm::normalize(l + v);
    const glm::dvec3 baseColor = material.diffuse;
    const double a2 = std::pow(material.roughness, 4);
    const double d = a2 / (pi * std::pow(h.z * h.z * (a2 - 1) + 1, 2));
    const auto root = [&](double cosine) { return std::sqrt(a2 + (1 - a2) * cosine * cosine); };
    const double g = 2 * l.z * v.z / (v.z * root(l.z) + l.z * root(v.z));
    const glm::dvec3 specular(d * g / (4 * l.z * v.z));
    const double schlick = std::pow(1 - glm::dot(v, h), 5);
    const glm::dvec3 dielectric = glm::mix(baseColor / pi, specular, 0.04 + 0.96 * schlick);
    const glm::dvec3 metal = specular * (baseColor + (1.0 - baseColor) * schlick);
    return glm::mix(dielectric, metal, material.metallic);
}

/// The share of an even white sky that reaches the eye. Half vectors are summed in even steps of
/// the logarithm of their slope, which resolves a highlight of any width.
double albedo(const Material& material, float eyeCosine) {
    constexpr int slopes = 600;
    constexpr int azimuths = 200;
    const double slopeStep = 20.0 / slopes;
    const glm::dvec3 toEye = atCosine(eyeCosine);
    double sum = 0;
    for (int i = 0; i < slopes; ++i) {
        const double tilt = std::atan(std::exp(-13 + (i + 0.5) * slopeStep));
        const double ringArea = 2 * pi * std::pow(std::sin(tilt), 2) * std::cos(tilt) * slopeStep;
        for (int j = 0; j < azimuths; ++j) {
            const double azimuth = pi * (j + 0.5) / azimuths;
            const glm::dvec3 halfway(std::sin(tilt) * std::cos(azimuth),
                                     std::sin(tilt) * std::sin(azimuth), std::cos(tilt));
            sum += reflected(material, glm::reflect(-toEye, halfway), toEye).x * 4 *
                   glm::dot(toEye, halfway) * ringArea / azimuths;
        }
    }
    return sum;
}

/// A light and an eye above the surface; half the time the eye is in the highlight.
std::pair<Vec3, Vec3> directionPair(Random& random) {
    const auto above = [](Vec3 v) { return glm::normalize(Vec3(v.x, v.y, std::abs(v.z) + 0.01f)); };
    const Vec3 toLight = above(random.direction());
    const Vec3 nearMirror = toLight * Vec3(-1, -1, 1) + random.direction() * 0.01f;
    return {toLight, above(random.oneOf({nearMirror, random.direction()}))};
}

TEST(Pbr, MatchesTheSpecificationInDoublePrecision) {
    Random random(1);
    for (int i = 0; i < 20000; ++i) {
        Material material = random.material(Model::Pbr);
        material.roughness = random.logUniform(0.045f, 1);
        const auto [toLight, toEye] = directionPair(random);
        const Vec3 expected = specifiedBrdf(material, toLight, toEye) * double{toLight.z};
        ASSERT_TRUE(isClose(reflected(material, toLight, toEye), expected, toleranceFor(material)))
            << i;
    }
}

TEST(Pbr, IsReciprocal) {
    Random random(2);
    for (int i = 0; i < 20000; ++i) {
        const Material material = random.material(Model::Pbr);
        const auto [a, b] = directionPair(random);
        ASSERT_TRUE(isClose(reflected(material, a, b) / a.z, reflected(material, b, a) / b.z,
                            toleranceFor(material)))
            << i;
    }
}

TEST(Pbr, MirrorSeenHeadOnReflectsF0AtTheLeastRoughness) {
    const Vec3 gold(1, 0.77f, 0.34f);
    const auto peak = static_cast<float>(1 / (4 * pi * std::pow(0.045, 4)));
    for (const float cosine : {1.f, 1 + 0x1p-23f}) {
        const Surface surface{.toEye = {0, 0, cosine}};
        EXPECT_TRUE(
            isClose(shade(DirectionalLight{}, pbr(1, 0, gold), surface).specular, gold * peak));
        EXPECT_TRUE(
            isClose(shade(DirectionalLight{}, pbr(0, 0), surface).specular, Vec3(0.04f * peak)));
    }
}

TEST(Pbr, LightBelowTheHorizonAddsNothing) {
    EXPECT_EQ(reflected(pbr(0.5f, 0.5f), atDegrees(95), atDegrees(-60)), Vec3(0));
}

// The table in docs/models.md.
TEST(Pbr, ReflectsTheDocumentedEnergy) {
    struct Row {
        float metallic;
        float roughness;
        std::array<double, 3> albedos;
    };
    const std::array eyeCosines{1.f, 0.5f, 0.1f};
    for (const Row& row : {Row{0, 0, {1.00, 1.03, 1.55}}, Row{0, 0.5f, {1.00, 1.01, 1.11}},
                           Row{0, 1, {0.97, 0.98, 0.99}}, Row{1, 0, {1.00, 1.00, 1.00}},
                           Row{1, 0.5f, {0.92, 0.86, 0.89}}, Row{1, 1, {0.31, 0.45, 0.76}}}) {
        for (std::size_t i = 0; i < eyeCosines.size(); ++i) {
            EXPECT_NEAR(albedo(pbr(row.metallic, row.roughness), eyeCosines[i]), row.albedos[i],
                        0.006);
        }
    }
}

TEST(Pbr, RoughestMetalHasTheAlbedoOfTheClosedForm) {
    for (const float cosine : {1.f, 0.5f, 0.1f}) {
        EXPECT_NEAR(albedo(pbr(1, 1), cosine), 1 - cosine * std::log(1 + 1 / cosine), 1e-3);
    }
}

} // namespace
} // namespace chiaro::test
