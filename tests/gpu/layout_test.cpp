#include "support/errors.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"
#include "support/gpu/shaders.hpp"

#include <chiaro/gl/layout.hpp>

namespace chiaro::test {
namespace {

class Layout : public GpuTest {
protected:
    void SetUp() override { SKIP_BEFORE_GL(4, 3); }

    /// Checks the block "Block" of a shader that declares this and draws the float `use`.
    template <class Block>
    static void check(const std::string& declarations, const std::string& use,
                      std::initializer_list<gl::Member<Block>> members) {
        const support::Program program(
            fullScreenVertexShader, "#version 430 core\n" + declarations +
                                        "\nout float pixel; void main() { pixel = " + use + "; }");
        gl::checkLayout<Block>(loader, program, "Block", members);
    }

    /// Checks a block whose one member, of the C++ type T, is called `x`.
    template <class T>
    static auto checking(const std::string& member, const std::string& use,
                         const std::string& kind = "layout(std140) uniform") {
        struct alignas(16) Block {
            T x;
        };
        return [=] {
            check<Block>(types + kind + " Block { " + member + "; };", use, {{"x", &Block::x}});
        };
    }

    static inline const std::string types = include("types");
};

TEST_F(Layout, EveryTypeFitsStd140AndStd430AloneAndInArrays) {
    struct Block {
        float before;
        DirectionalLight sun;
        float between;
        PointLight bulb;
        SpotLight torch;
        Material material;
        std::array<DirectionalLight, 2> suns;
        PointLight bulbs[3];
        std::array<SpotLight, 4> torches;
        std::array<Material, 5> materials;
        std::uint32_t after;
    };
    for (const std::string kind : {"layout(std140) uniform", "layout(std430) buffer"}) {
        EXPECT_NO_THROW(check<Block>(types + kind + R"( Block {
                float before; ChiaroDirectionalLight sun; float between; ChiaroPointLight bulb;
                ChiaroSpotLight torch; ChiaroMaterial material;
                ChiaroDirectionalLight suns[2]; ChiaroPointLight bulbs[3];
                ChiaroSpotLight torches[4]; ChiaroMaterial materials[5]; bool after;
            } block;)",
                                     "block.before",
                                     {{"before", &Block::before},
                                      {"sun", &Block::sun},
                                      {"between", &Block::between},
                                      {"bulb", &Block::bulb},
                                      {"torch", &Block::torch},
                                      {"material", &Block::material},
                                      {"suns", &Block::suns},
                                      {"bulbs", &Block::bulbs},
                                      {"torches", &Block::torches},
                                      {"materials", &Block::materials},
                                      {"after", &Block::after}}));
    }
}

TEST_F(Layout, TakesGlmTypesAndOpenArrays) {
    EXPECT_NO_THROW(checking<glm::mat4>("mat4 x", "x[0].x")());
    EXPECT_NO_THROW(checking<glm::mat3x4[2]>("mat3x4 x[2]", "x[1][0].x")());
    EXPECT_NO_THROW(checking<glm::ivec3>("ivec3 x", "x.x")());
    EXPECT_NO_THROW(checking<glm::uvec2>("bvec2 x", "float(x.x)")());
    EXPECT_NO_THROW(checking<float[4]>("float x[4]", "x[3]", "layout(std430) buffer")());
    EXPECT_NO_THROW(
        checking<SpotLight[1]>("ChiaroSpotLight x[]", "x[7].range", "layout(std430) buffer")());
}

TEST_F(Layout, PlantedSwapInASnippetIsNamed) {
    const std::string swapped =
        planted("types", "float penumbra;\n    float exponent;", "float exponent; float penumbra;");
    struct Block {
        SpotLight torch;
    };
    EXPECT_THAT(
        [&] {
            check<Block>(swapped + "layout(std140) uniform Block { ChiaroSpotLight torch; };",
                         "torch.exponent", {{"torch", &Block::torch}});
        },
        failsWith("Block.torch.exponent has offset 32 in the shader but 36 in C++"));
}

TEST_F(Layout, NamesWhatDiffers) {
    EXPECT_THAT(checking<int>("float x", "x"), failsWith("Block.x is float", "int in C++"));
    EXPECT_THAT(checking<float>("bool x", "float(x)"), failsWith("is bool"));
    EXPECT_THAT(checking<Material>("vec4 x", "x.x"), failsWith("a struct in C++"));
    EXPECT_THAT(checking<float>("float y", "y"), failsWith("Block.y", "listed"));
    EXPECT_THAT(checking<float[4]>("float x[4]", "x[3]"), failsWith("array stride 16", "but 4"));
    EXPECT_THAT(checking<Vec4[2]>("vec4 x[3]", "x[2].x"), failsWith("array length 3", "but 2"));
    EXPECT_THAT(checking<Vec4>("vec4 x[3]", "x[2].x"), failsWith("array only in the shader"));
    EXPECT_THAT(checking<Mat3>("mat3 x", "x[0].x"), failsWith("column stride 16", "but 12"));
    EXPECT_THAT(checking<Mat4>("layout(row_major) mat4 x", "x[0].x"), failsWith("row_major"));
    EXPECT_THAT(checking<PointLight[2]>("ChiaroPointLight x[3]", "x[2].range"),
                failsWith("Block.x[2].", "past the 2 elements"));
    EXPECT_THAT(checking<PointLight>("ChiaroSpotLight x", "x.cutoff"), failsWith("Block.x."));
}

TEST_F(Layout, LooksInsideYourOwnStructs) {
    struct Lamp {
        glm::vec3 base;
        glm::vec3 tip; // lacks alignas(16)
    };
    struct Block {
        std::array<Lamp, 2> lamps;
    };
    const auto checkingAs = [](const std::string& kind) {
        return [=] {
            check<Block>("struct Lamp { vec3 base; vec3 tip; };" + kind +
                             " Block { Lamp lamps[2]; };",
                         "lamps[0].tip.x",
                         {{"lamps", &Block::lamps, {{"base", &Lamp::base}, {"tip", &Lamp::tip}}}});
        };
    };
    EXPECT_THAT(checkingAs("layout(std140) uniform"), failsWith("lamps[0].tip has offset 16"));
    EXPECT_THAT(checkingAs("layout(std430) buffer"), failsWith("array stride 32", "but 24"));
}

TEST_F(Layout, RefusesAMissingBlockOrProgram) {
    const support::Program program(fullScreenVertexShader, R"(#version 330 core
        layout(std140) uniform Other { float x; };
        out float pixel;
        void main() { pixel = x; })");
    EXPECT_THAT([&] { gl::checkLayout<Material>(loader, program, "Block", {}); },
                failsWith("no active block \"Block\"; it has Other"));
    EXPECT_THAT([] { gl::checkLayout<Material>(loader, 12345, "Block", {}); },
                failsWith("12345 is not a linked program"));
}

} // namespace
} // namespace chiaro::test
