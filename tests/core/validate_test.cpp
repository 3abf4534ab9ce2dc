#include "support/cases.hpp"
#include "support/close.hpp"
#include "support/lights.hpp"

#include <chiaro/detail/fields.hpp>
#include <chiaro/lighting.hpp>
#include <chiaro/validate.hpp>

#include <gmock/gmock.h>

#include <cstring>
#include <limits>

namespace chiaro::test {
namespace {

using testing::HasSubstr;

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

template <class T>
std::string faultOf(const T& value) {
    const std::optional<Error> fault = validate(value);
    return fault ? fault->what() : "";
}

/// Spoils each word of each field in turn; the fault must name that field.
template <class T>
void expectEveryFieldIsChecked(const T& valid, float poison) {
    for (const detail::Field& field : detail::fieldOfType<T>().members) {
        for (std::size_t at = field.offset; at < field.offset + field.size; at += sizeof poison) {
            T spoiled = valid;
            std::memcpy(reinterpret_cast<std::byte*>(&spoiled) + at, &poison, sizeof poison);
            EXPECT_THAT(faultOf(spoiled), HasSubstr("." + field.name + " is "));
        }
    }
}

template <class T>
using ValidateEachType = testing::Test;
using BufferTypes = testing::Types<DirectionalLight, PointLight, SpotLight, Material>;
TYPED_TEST_SUITE(ValidateEachType, BufferTypes, );

TYPED_TEST(ValidateEachType, AcceptsTheDefaultsAndNamesAnyFieldThatIsNotFinite) {
    EXPECT_EQ(faultOf(TypeParam{}), "");
    expectEveryFieldIsChecked(TypeParam{}, notANumber);
    expectEveryFieldIsChecked(TypeParam{}, -std::numeric_limits<float>::infinity());
}

TEST(Validate, SaysWhatIsWrongAndHowToFixIt) {
    EXPECT_EQ(faultOf(PointLight{.range = -1}),
              "PointLight.range is -1; use a distance of 0 or more, or chiaro::unlimited");
    EXPECT_THAT(faultOf(SpotLight{.cutoff = 30}), HasSubstr("radians"));
    EXPECT_THAT(faultOf(SpotLight{.direction = Vec3(0)}), HasSubstr("direction is (0, 0, 0)"));
    EXPECT_THAT(faultOf(PointLight{.attenuation = Vec3(0)}), HasSubstr("use (1, 0, 0)"));
    EXPECT_THAT(faultOf(PointLight{.position = {0, 2e9f, 0}}), HasSubstr("-1e+09 to 1e+09"));
    EXPECT_THAT(faultOf(PointLight{.color = {1, -0.1f, 1}}), HasSubstr("color"));
    EXPECT_THAT(faultOf(PointLight{.color = Vec3(1e7f), .intensity = 1e7f}),
                HasSubstr("intensity times color"));
    EXPECT_THAT(faultOf(Material{.model = static_cast<Model>(5)}), HasSubstr("Material.model"));
    EXPECT_THAT(faultOf(Material{.roughness = 1.5f}), HasSubstr("from 0 to 1"));
    EXPECT_THAT(faultOf(Material{.bands = 0}), HasSubstr("bands is 0"));
}

template <class L>
using ValidExtremes = testing::Test;
TYPED_TEST_SUITE(ValidExtremes, LightTypes, );

TYPED_TEST(ValidExtremes, GiveFiniteLight) {
    for (const Model model : allModels) {
        for (const auto& one : extremeCases<TypeParam>(model, 20000)) {
            ASSERT_EQ(faultOf(one.light) + faultOf(one.material), "");
            ASSERT_TRUE(
                isFinite(color(one.material, shade(one.light, one.material, one.surface()))));
        }
    }
}

} // namespace
} // namespace chiaro::test
