#include "support/gltf_file.hpp"
#include "support/picture.hpp"
#include "viewer/compare/compare.hpp"

namespace viewer::test {
namespace {

constexpr float litWhite = 0.97f;

/// Node 3 is a green fence above node 0's white square, with bars far finer than a pixel.
class CutOut : public PictureTest {
protected:
    CutOut() {
        file.json["materials"][1] = {{"alphaMode", "MASK"}, {"doubleSided", true}};
        file.json["meshes"][1] = file.json["meshes"][0];
        file.json["meshes"][1]["primitives"][0]["material"] = 1;
        file.json["nodes"][3] = {{"mesh", 1}, {"translation", {0, 0, 1}}, {"scale", {3, 3, 1}}};
        file.json["scenes"][0]["nodes"].push_back(3);
        file.json["cameras"][0]["orthographic"].update({{"xmag", 0.8}, {"ymag", 0.8}});
    }

    /// The gaps are red, which must not show.
    void setBars(std::size_t bar, std::size_t period, float repeats = 2000,
                 glm::vec2 alphas = {1, 0}) {
        std::vector texels(period, glm::vec4(1, 0, 0, alphas.y));
        std::fill_n(texels.begin(), bar, glm::vec4(0, 1, 0, alphas.x));
        Json texture = file.addTexture(texels);
        texture["extensions"]["KHR_texture_transform"]["scale"] = {repeats, 1};
        fence()["pbrMetallicRoughness"]["baseColorTexture"] = texture;
    }

    Json& fence() { return file.json["materials"][1]; }

    Picture fenceAlone(const Settings& settings = {}) {
        fence()["extensions"]["KHR_materials_unlit"] = Json::object();
        file.json["scenes"][0]["nodes"] = {1, 2, 3};
        return draw(open(file.save(folder)), settings);
    }

    Scene underFence() {
        file.json["nodes"][2]["translation"] = {0, 0, 0.5};
        return open(file.save(folder));
    }

    static glm::vec3 meanOf(const Picture& picture) {
        glm::vec3 sum(0);
        for (const glm::vec4 pixel : picture.pixels) {
            sum += glm::vec3(pixel);
        }
        return sum / static_cast<float>(picture.pixels.size());
    }

    static void expectEven(const Picture& picture, glm::vec3 color) {
        for (const glm::vec4 pixel : picture.pixels) {
            ASSERT_TRUE(isClose(glm::vec3(pixel), color, {.absolute = 0.01f}));
        }
    }

    GltfFile file;
};

TEST_F(CutOut, FineBarsEvenlyCoverTheirShareOfThePicture) {
    setBars(2, 8);
    expectEven(fenceAlone(), {0, 0.25f, 0});
    expectEven(fenceAlone({.path = Path::Deferred, .antialias = false}), {0, 0.25f, 0});
    setBars(3, 30);
    expectEven(fenceAlone(), {0, 0.1f, 0});
    setBars(4, 5);
    expectEven(fenceAlone(), {0, 0.8f, 0});
}

TEST_F(CutOut, TheShareIsOfTheTexelsThatReachTheCutoff) {
    setBars(2, 8, 2000, {0.9f, 0.7f});
    fence()["pbrMetallicRoughness"]["baseColorFactor"] = {1, 1, 1, 0.5};
    fence()["alphaCutoff"] = 0.4;
    expectEven(fenceAlone(), {0, 0.25f, 0});
}

TEST_F(CutOut, BarsOfAnyWidthStopTheirShareOfTheLight) {
    for (const float repeats : {15.f, 60.f, 225.f, 2000.f}) {
        setBars(2, 8, repeats);
        EXPECT_NEAR(meanOf(draw(underFence(), {}, {129, 129})).r, 0.75f * litWhite, 0.02f)
            << repeats;
    }
    setBars(3, 30);
    EXPECT_NEAR(meanOf(draw(underFence())).r, 0.9f * litWhite, 0.01f);
    setBars(2, 8);
    expectEven(draw(underFence()), glm::vec3(0.75f * litWhite));

    file.light() = {{"type", "point"}};
    file.json["nodes"][1]["translation"] = {0, 0, 2};
    const Scene lamp = underFence();
    EXPECT_NEAR(meanOf(draw(lamp)).r / meanOf(draw(lamp, {.shadows = false})).r, 0.75f, 0.01f);
}

TEST_F(CutOut, TheShadowsGrainStaysInPlaceAsTheCameraMoves) {
    setBars(3, 30);
    // Too wide for one map, so the maps follow the camera.
    file.json["nodes"][0]["scale"] = {100, 100, 1};
    Scene scene = underFence();
    const Picture before = draw(scene);
    ASSERT_NEAR(meanOf(before).r, 0.9f * litWhite, 0.01f);
    constexpr std::size_t side = 65;
    constexpr std::size_t shift = 7;
    scene.camera.position.y += 1.6f / side * shift;
    const Picture after = draw(scene);
    for (std::size_t i = 0; i + shift * side < before.pixels.size(); ++i) {
        ASSERT_NEAR(after.pixels[i].r, before.pixels[i + shift * side].r, 0.01f) << i;
    }
}

TEST_F(CutOut, TwoLayersStopMoreThanOne) {
    setBars(4, 8);
    file.json["nodes"][4] = file.json["nodes"][3];
    file.json["nodes"][4]["translation"] = {0, 0, 2};
    file.json["scenes"][0]["nodes"].push_back(4);
    EXPECT_NEAR(meanOf(draw(underFence())).r, 0.25f * litWhite, 0.01f) << "as two objects";

    file.json["scenes"][0]["nodes"] = {0, 1, 2, 3};
    file.json["meshes"][1]["primitives"][0].update(
        {{"mode", 4},
         {"attributes",
          {{"POSITION",
            file.addFloats("VEC3", {-1, -1, 0, 1, -1, 0, 0, 1, 0, -1, -1, 1, 1, -1, 1, 0, 1, 1})},
           {"TEXCOORD_0", file.addFloats("VEC2", {0, 0, 1, 0, 0.5f, 1, 0, 0, 1, 0, 0.5f, 1})}}}});
    EXPECT_NEAR(meanOf(draw(underFence())).r, 0.25f * litWhite, 0.01f) << "in one mesh";
}

TEST_F(CutOut, TheCpuAgreesOnTheFenceAndItsShadow) {
    setBars(3, 10);
    const Scene scene = open(file.save(folder));
    renderer.load(scene);
    const std::vector<Sample> samples = readSamples(renderer, scene, {}, {64, 64});
    EXPECT_NEAR(static_cast<double>(std::ranges::count(samples, 1U, &Sample::object)),
                0.3 * 64 * 64, 40);
    const Comparison comparison = compare(scene, renderer.snapshot(), samples);
    EXPECT_TRUE(comparison.passed()) << comparison;
}

} // namespace
} // namespace viewer::test
