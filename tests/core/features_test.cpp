#include <chiaro/includes.hpp>

#include <gmock/gmock.h>

namespace chiaro::test {
namespace {

TEST(Features, HoldEveryModelUnlessToldOtherwise) {
    EXPECT_EQ(Features{}.models,
              (ModelSet{Model::Lambert, Model::Phong, Model::BlinnPhong, Model::Toon, Model::Pbr}));
    EXPECT_EQ(defines({}), "");
}

TEST(Features, ChosenModelsBecomeADefineBeforeTheSnippets) {
    const Features features{.models = {Model::Pbr, Model::Phong}};
    EXPECT_TRUE(features.models.contains(Model::Pbr));
    EXPECT_FALSE(features.models.contains(Model::Toon));
    EXPECT_THAT(expandIncludes("#version 330\n#include \"chiaro/lighting.glsl\"\n", features),
                testing::StartsWith("#version 330\n#define CHIARO_MODELS 18\n"));
}

} // namespace
} // namespace chiaro::test
