#include "support/data.hpp"
#include "support/gltf_file.hpp"
#include "support/picture.hpp"
#include "viewer/built_in/built_in.hpp"
#include "viewer/compare/compare.hpp"
#include "viewer/options.hpp"

namespace viewer::test {
namespace {

const Progress silent = [](const std::string&, float) {};

class ViewerIndirect : public PictureTest {
protected:
    ViewerIndirect() { lightless.json["nodes"][1].erase("extensions"); }

    /// A Radiance file of two pixels of (1, 0.5, 0.25).
    [[nodiscard]] fs::path orangeSky() const {
        return folder.write("sky.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n"
                                       "\x80\x40\x20\x81\x80\x40\x20\x81");
    }

    [[nodiscard]] Picture settled(const Scene& scene, const Settings& settings) {
        renderer.load(scene);
        renderer.settle(scene, settings, size, silent);
        const std::vector<glm::vec4> pixels = renderer.render(scene, settings, size).read();
        return {renderer.view(), pixels};
    }

    static constexpr glm::ivec2 size{96, 54};
    GltfFile lightless;
};

TEST_F(ViewerIndirect, OnlyAFileWithoutLightsGetsTheDefaultSky) {
    EXPECT_TRUE(open(lightless.save(folder)).sky.has_value());
    EXPECT_FALSE(open(GltfFile().save(folder)).sky.has_value());
}

TEST_F(ViewerIndirect, ASkyFileIsTheOnlyLightAndTheBackground) {
    lightless.json["nodes"][0]["scale"] = {0.5, 0.5, 0.5};
    Options options;
    options.file = lightless.save(folder);
    options.sky = orangeSky();
    for (const glm::vec4 pixel : draw(sceneFor(options, silent)).pixels) {
        ASSERT_TRUE(isClose(glm::vec3(pixel), {1, 0.5f, 0.25f}, {0.005f}));
    }
}

TEST_F(ViewerIndirect, ABadSkyFileIsNamed) {
    Options options;
    options.scene = "spot";
    for (const fs::path& path :
         {folder / "absent.hdr", folder.write("a.png", pngRow({{1, 1, 1, 1}})),
          folder.write("cut.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n"
                                  "-Y 4 +X 4\n\x80\x40\x20\x81")}) {
        options.sky = path;
        EXPECT_THAT([&] { std::ignore = sceneFor(options, silent); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(path.string())));
    }
}

TEST_F(ViewerIndirect, TheRoomsTorchBouncesAndTheCpuAgrees) {
    const Scene scene = builtInScene("room");
    const Settings settings{.bounce = true, .probes = 200};
    const glm::vec3 ceiling = settled(scene, settings).at({-2, 3, -2});
    EXPECT_GT(ceiling.r, 1.5f * ceiling.g) << "the torch is on the red wall";

    const std::vector<Sample> samples = readSamples(renderer, scene, settings, size);
    Snapshot frame = renderer.snapshot();
    const Comparison comparison = compare(scene, frame, samples);
    EXPECT_TRUE(comparison.passed()) << comparison;
    frame.bounce = {};
    EXPECT_GT(compare(scene, frame, samples).pastTolerance, samples.size() / 2);
}

TEST_F(ViewerIndirect, ProbesAreShownAndFollowAnEdit) {
    Scene scene = builtInScene("room");
    const Settings settings{.show = Show::Probes, .probes = 125};
    const Picture withProbes = settled(scene, settings);
    const std::vector<glm::vec4> plain =
        renderer.render(scene, {.bounce = true, .probes = 125}, size).read();
    std::size_t covered = 0;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        covered += isClose(glm::vec3(withProbes.pixels[i]), glm::vec3(plain[i]), {0.05f}) ? 0 : 1;
    }
    EXPECT_GT(covered, 30);

    scene.materials.front().lit.diffuse = {0, 0, 1};
    std::ignore = renderer.render(scene, settings, size);
    EXPECT_GT(renderer.bounce()->progress().waiting, 0);
}

TEST_F(ViewerIndirect, TheCornellBoxIsLitByItsPanelAndTintedByItsWalls) {
    const auto path = chiaro::test::dataFile("obj/CornellBox-Original.obj");
    if (!path) {
        GTEST_SKIP() << chiaro::test::noData;
    }
    Options options;
    options.file = *path;
    options.settings = {.bounce = true, .probes = 512};
    const auto sideOfTallBox = [&](glm::vec3 point, glm::vec3 eye) {
        options.camera = Camera::lookingAt(point, eye);
        const Scene scene = sceneFor(options, silent);
        EXPECT_TRUE(scene.lights.empty());
        return settled(scene, options.settings).at(point);
    };
    const glm::vec3 left = sideOfTallBox({-0.62f, 0.9f, -0.2f}, {-0.95f, 0.9f, 0});
    const glm::vec3 right = sideOfTallBox({-0.05f, 0.9f, -0.38f}, {0.8f, 0.9f, -0.3f});
    EXPECT_GT(left.r, 4 * left.g);
    EXPECT_GT(right.g / right.r, 3 * left.g / left.r);
}

} // namespace
} // namespace viewer::test
