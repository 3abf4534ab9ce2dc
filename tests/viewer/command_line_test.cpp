#include "support/close.hpp"
#include "support/gltf_file.hpp"
#include "support/process.hpp"
#include "viewer/compare/self_test.hpp"
#include "viewer/files/images.hpp"

#include <cstring>

namespace viewer::test {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    /// Runs chiaro-view, with no display if it has EGL, and returns its exit status.
    int view(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), program("chiaro-view"));
#ifdef CHIARO_HAS_EGL
        // Wayland looks for a display in this folder, and complains if none is named.
        arguments.insert(arguments.begin(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY",
                                             "XDG_RUNTIME_DIR=" + (folder / "").string()});
#endif
        return last.emplace(std::move(arguments)).wait();
    }

    Folder folder;
    std::optional<Process> last;
};

TEST_F(CommandLine, PngIsAsShownAndPfmIsLinear) {
    GltfFile file;
    file.json["nodes"][0]["translation"] = {-1, 1, 0}; // the top left quarter
    file.pbr()["baseColorFactor"] = {0.25, 0.125, 0, 1};
    const std::string model = file.save(folder).string();
    const auto write = [&](const char* name) {
        EXPECT_EQ(view({model, "--size", "2x2", "--model", "lambert", "--exposure", "-1",
                        "--tone-map", "none", "--out", (folder / name).string()}),
                  0);
        return readFile(folder / name);
    };

    const Image shown = decodeImage(write("a.PNG"));
    EXPECT_EQ(shown.size, glm::ivec2(2, 2));
    EXPECT_EQ(shown.at({0, 0}), glm::u8vec4(168, 123, 0, 255)); // sRGB of pi / 8 and pi / 16
    EXPECT_EQ(shown.at({0, 1}), glm::u8vec4(0, 0, 0, 255));

    const std::string header = "PF\n2 2\n-1.0\n";
    const std::string floats = write("a.pfm");
    std::array<glm::vec3, 4> pixels{};
    ASSERT_EQ(floats.size(), header.size() + sizeof pixels);
    EXPECT_THAT(floats, testing::StartsWith(header));
    std::memcpy(pixels.data(), floats.data() + header.size(), sizeof pixels);
    EXPECT_TRUE(chiaro::test::isClose(pixels[2], glm::vec3(0.25f, 0.125f, 0) * glm::pi<float>()));
}

TEST_F(CommandLine, RealUnitsAreExposedUnlessAnExposureIsGiven) {
    GltfFile file;
    file.json["nodes"][0]["scale"] = {3, 3, 1};
    file.light()["intensity"] = 10'000 * glm::pi<double>();
    file.pbr()["baseColorFactor"] = {0.5, 0.5, 0.5, 1};
    const std::string model = file.save(folder).string();
    const auto write = [&](const char* name, std::vector<std::string> arguments = {}) {
        arguments.insert(arguments.end(),
                         {model, "--size", "1x1", "--out", (folder / name).string()});
        EXPECT_EQ(view(arguments), 0);
        return readFile(folder / name);
    };
    // 0.49 / 0.97 of white, less the tone map's 0.04, in sRGB.
    EXPECT_NEAR(decodeImage(write("a.png")).texels[0].r, 182, 1);
    EXPECT_EQ(decodeImage(write("a.png", {"--exposure", "0"})).texels[0].r, 255);
    EXPECT_EQ(write("a.pfm"), write("a.pfm", {"--exposure", "0"}));
}

TEST_F(CommandLine, CompareReportsTheLargestDifference) {
    EXPECT_EQ(view({"--scene", "hall", "--lights", "8", "--size", "40x30", "--compare"}), 0);
    EXPECT_THAT(last->output(),
                testing::AllOf(HasSubstr("1200 pixels"), HasSubstr("largest difference")));
}

TEST_F(CommandLine, SelfTestNamesTheDriverAndPasses) {
    EXPECT_EQ(view({"--self-test"}), 0) << last->output();
    EXPECT_THAT(last->output(),
                testing::AllOf(HasSubstr("Renderer: "), HasSubstr("--path deferred"),
                               testing::Not(HasSubstr("FAILED"))));
    EXPECT_EQ(view({"--self-test", "--scene", "toon"}), 1);
}

TEST(SelfTest, ReportsAFailureAndGoesOn) {
    std::ostringstream report;
    EXPECT_FALSE(selfTest({"--scene toon --camera 0,0,50,0,0,99", "--scene toon"}, report));
    EXPECT_THAT(report.str(), testing::AllOf(HasSubstr("FAILED: no lit surface"),
                                             HasSubstr("1 of 2 cases passed")));
}

TEST_F(CommandLine, AnErrorIsOneLineAndWritesNothing) {
    const std::string out = folder.write("out.png", "kept").string();
    const std::string cut = folder.write("cut.glb", GltfFile().binary().substr(0, 99)).string();
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"gone.obj", "--out", out}, "gone.obj: No such file"},
        {{"model.fbx", "--out", out}, "opens .gltf"},
        {{cut, "--out", out}, "cut.glb"},
        {{out, "--out", out}, "would overwrite"},
        {{"--scene", "nowhere", "--out", out}, "terrain"},
        {{"--shading", "smooth", "--out", out}, "flat, gouraud or phong"},
        {{"--shadows", "maybe", "--out", out}, "maybe is not on or off"},
        {{"--light", "-1", "--out", out}, "-1 is not from 0 to"},
        {{"a.obj", "--scene", "toon", "--out", out}, "excludes"},
        {{"--size", "640", "--out", out}, "1280x720"},
        {{"--size", "99999x2", "--out", out}, "8192"},
        {{"--exposure", "nan", "--out", out}, "--exposure"},
        {{"--camera", "1,1,1,1,1,1", "--out", out}, "different points"},
        {{"--scene", "toon", "--lights", "5", "--out", out}, "hall"},
        {{"--out", (folder / "a.jpg").string()}, ".png or .pfm"},
#ifdef CHIARO_HAS_EGL
        {{"--scene", "toon"}, "--out FILE.png needs no display"},
#endif
        {{"--out", (folder / "gone/a.png").string()}, "gone"}};
    for (const auto& [arguments, message] : cases) {
        EXPECT_EQ(view(arguments), 1) << message;
        EXPECT_THAT(last->errors(), HasSubstr(message));
        EXPECT_EQ(std::ranges::count(last->errors(), '\n'), 1) << last->errors();
    }
    EXPECT_EQ(readFile(out), "kept");
}

} // namespace
} // namespace viewer::test
