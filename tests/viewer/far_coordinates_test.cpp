#include "support/gltf_file.hpp"
#include "support/picture.hpp"
#include "viewer/explain/table.hpp"
#include "viewer/options.hpp"

namespace viewer::test {
namespace {

constexpr glm::dvec3 survey(5'412'345.6, 312.7, -654'321.3);

class FarCoordinates : public PictureTest {
protected:
    /// A pyramid 20 cm wide, less than the step between floats out there.
    fs::path pyramid(glm::dvec3 place) {
        std::string text = "v 0 0 0\n"; // unused
        for (const glm::dvec3 corner :
             {glm::dvec3(-0.1, -0.1, 0), {0.1, -0.1, 0}, {0, 0.1, 0}, {0, 0, 0.05}}) {
            text += "v " + textOf(place + corner, ' ') + '\n';
        }
        return folder.write("a.obj", text + "f 2 3 5\nf 3 4 5\nf 4 2 5\n");
    }

    static std::string textOf(glm::dvec3 v, char separator) {
        return std::to_string(v.x) + separator + std::to_string(v.y) + separator +
               std::to_string(v.z);
    }

    /// But for a few samples that rounding puts on the other side of an edge.
    static void expectAlike(const Picture& picture, const Picture& reference) {
        std::size_t differing = 0;
        for (std::size_t i = 0; i < reference.pixels.size(); ++i) {
            const bool same = isClose(glm::vec3(picture.pixels[i]), reference.pixels[i], {1e-3f});
            differing += same ? 0 : 1;
        }
        EXPECT_LT(differing, 8U);
    }
};

TEST_F(FarCoordinates, AnObjLooksAsItDoesAtTheOrigin) {
    const Picture atOrigin = draw(open(pyramid({0, 0, 0})));
    expectAlike(draw(open(pyramid(survey))), atOrigin);
}

TEST_F(FarCoordinates, AGltfKeepsItsLightAndCameraInPlace) {
    GltfFile file;
    file.light() = {{"type", "point"}};
    file.json["nodes"][0]["translation"] = {0.13, 0, 0};
    file.json["nodes"][1]["translation"] = {0.2, 0.3, 0.7};
    file.json["nodes"][3] = {{"children", {0, 1, 2}}};
    file.json["scenes"][0]["nodes"] = {3};
    const Picture atOrigin = draw(open(file.save(folder)));
    EXPECT_GT(atOrigin.at({0.2f, 0.3f, 0}).r, 0.5f);

    file.json["nodes"][3]["translation"] = {survey.x, survey.y, survey.z};
    file.json["nodes"][3]["rotation"] = {0.6, 0, 0, 0.8};
    expectAlike(draw(open(file.save(folder))), atOrigin);

    // Far vertices, which their node brings back.
    constexpr float x = 4e6f;
    file.primitive()["attributes"]["POSITION"] =
        file.addFloats("VEC3", {x - 1, -1, 0, x + 1, -1, 0, x - 1, 1, 0, x + 1, 1, 0});
    file.json["nodes"][0]["translation"] = {0.13 - x, 0, 0};
    expectAlike(draw(open(file.save(folder))), atOrigin);
}

TEST_F(FarCoordinates, TheCameraAndExplanationsAreInTheFilesCoordinates) {
    const std::string path = pyramid(survey).string();
    const std::string camera = textOf(survey + glm::dvec3(0, -0.05, 0.4), ',') + ',' +
                               textOf(survey + glm::dvec3(0, -0.05, 0), ',');
    const std::array arguments{"chiaro-view", path.c_str(), "--camera", camera.c_str()};
    const Scene scene = sceneFor(*parseOptions(4, arguments.data()), [](const auto&, float) {});
    renderer.load(scene);
    EXPECT_THAT(tableOf(scene, explainPixel(renderer, scene, {}, {9, 9}, {4, 4})).heading.at(1),
                testing::MatchesRegex("Position 5412345.6 312.6[45].* -654321.27[45].*"));
}

} // namespace
} // namespace viewer::test
