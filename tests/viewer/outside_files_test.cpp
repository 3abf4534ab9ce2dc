#include "support/data.hpp"
#include "support/picture.hpp"
#include "viewer/compare/compare.hpp"

// Files that other people made, from the folder that CHIARO_TEST_DATA names.

namespace viewer::test {
namespace {

class Outside : public PictureTest {
protected:
    void SetUp() override {
        const auto named = chiaro::test::dataFile("");
        if (!named) {
            GTEST_SKIP() << chiaro::test::noData;
        }
        data = *named;
    }

    [[nodiscard]] Scene sample(const std::string& name,
                               const std::string& encoding = "glTF") const {
        return open(data / "gltf" / name / encoding /
                    (name + (encoding == "glTF-Binary" ? ".glb" : ".gltf")));
    }

    /// Every pixel's base colour, with no light or backdrop.
    Picture baseColors(Scene scene, glm::ivec2 size) {
        for (Material& material : scene.materials) {
            material.unlit = true;
        }
        scene.backdrop = {};
        return draw(scene, {.antialias = false}, size);
    }

    fs::path data;
};

template <class Test>
std::ptrdiff_t count(const Picture& picture, Test test) {
    return std::ranges::count_if(picture.pixels, test);
}

bool isRed(glm::vec4 color) {
    return color.r > 0.1f && color.g < 0.1f * color.r && color.b < 0.1f * color.r;
}

bool isGreen(glm::vec4 color) {
    return color.g > 0.2f && color.r < 0.3f * color.g && color.b < 0.3f * color.g;
}

TEST_F(Outside, ColouredPointLightsAddUpToWhite) {
    Scene scene = sample("PointLightIntensityTest");
    std::map<std::string, glm::vec3> panels;
    scene.camera.orthographic = {0.5f, 0.5f};
    for (const NamedLight& light : scene.namedLights) {
        const glm::vec3 place = scene.lights.get<chiaro::PointLight>(light.id).position;
        scene.camera.orientation = {1, 0, 0, 0};
        scene.camera.position = place + glm::vec3(0.3f, 0.2f, 5);
        panels[light.name] = draw(scene, {}, {1, 1}).pixels[0];
    }
    const glm::vec3 white = panels.at("Light White");
    ASSERT_GT(white.r, 0.1f);
    EXPECT_TRUE(isClose(panels.at("Light RGB - R"), white));
    EXPECT_TRUE(isClose(panels.at("Light Red"), white * glm::vec3(1, 0, 0)));
    EXPECT_TRUE(isClose(panels.at("Light Green"), white * glm::vec3(0, 1, 0)));
    EXPECT_TRUE(isClose(panels.at("Light Blue"), white * glm::vec3(0, 0, 1)));
    EXPECT_TRUE(isClose(panels.at("Light Gray"), white / 2.f));
}

TEST_F(Outside, EverythingThatADirectionalLightReachesKeepsItsHue) {
    const Picture picture = draw(sample("DirectionalLight"), {}, {160, 90});
    EXPECT_GT(count(picture, [](glm::vec4 color) { return color.r > 0.05f; }), 1500);
    EXPECT_EQ(count(picture,
                    [](glm::vec4 color) {
                        return !isClose(glm::vec3(color), glm::vec3(9, 8, 1) * color.b);
                    }),
              0);
}

TEST_F(Outside, TheHiddenRedLightStaysOff) {
    const Picture picture = draw(sample("LightVisibility"));
    EXPECT_EQ(count(picture, [](glm::vec4 color) { return color.r > 0; }), 0);
    EXPECT_GT(count(picture, isGreen), 50);
}

TEST_F(Outside, TheLampHasItsLightsAndTextures) {
    const Scene scene = sample("LightsPunctualLamp");
    EXPECT_EQ(scene.lights.size(), 5U);
    EXPECT_EQ(scene.images.size(), 6U);
    EXPECT_THAT(scene.warnings, testing::ElementsAre(testing::HasSubstr("transmission")));
}

TEST_F(Outside, TestCardsShowTicksAndNoCrosses) {
    for (const char* name : {"NegativeScaleTest", "AlphaBlendModeTest"}) {
        const Picture picture = baseColors(sample(name, "glTF-Binary"), {800, 800});
        EXPECT_GT(count(picture, isGreen), 50) << name;
        EXPECT_EQ(count(picture, isRed), 0) << name;
    }
}

TEST_F(Outside, NormalsAgreeHoweverTheirUvsAreTurned) {
    // Each cell has a real dome beside a normal-mapped one. Wherever a pixel's normal leans, it
    // must lean away from its dome's middle: to the right of, or above, its neighbour's.
    const Scene scene = sample("NormalTangentTest", "glTF-Binary");
    renderer.load(scene);
    std::map<std::pair<int, int>, glm::vec3> normals;
    for (const Sample& pixel : readSamples(renderer, scene, {}, {400, 400})) {
        normals[{pixel.pixel.x, pixel.pixel.y}] = pixel.surface.normal;
    }
    const auto leaning = [&](int x, int y) {
        const auto found = normals.find({x, y});
        return found != normals.end() && found->second.z > 0.7f && found->second.z < 0.99f;
    };
    int domed = 0;
    int other = 0;
    for (const auto& [place, normal] : normals) {
        const auto [x, y] = place;
        if (leaning(x, y) && leaning(x - 2, y) && leaning(x + 2, y) && leaning(x, y - 2) &&
            leaning(x, y + 2) && leaning(x + 1, y) && leaning(x, y - 1)) {
            ++(normals[{x + 1, y}].x > normal.x && normals[{x, y - 1}].y > normal.y ? domed
                                                                                    : other);
        }
    }
    EXPECT_GT(domed, 3000);
    EXPECT_LT(other, domed / 60); // half of one dome in 30;
}

TEST_F(Outside, VertexColoursEqualPositions) {
    const Picture picture = baseColors(sample("BoxVertexColors"), {200, 200});
    for (const glm::vec3 point : {glm::vec3(0.2f, 0.7f, 1), glm::vec3(0.9f, 0.1f, 1)}) {
        EXPECT_TRUE(isClose(picture.at(point), point, {.absolute = 0.01f}));
    }
}

TEST_F(Outside, ThreeEncodingsGiveOneBox) {
    const Picture plain = draw(sample("BoxInterleaved"));
    EXPECT_GT(count(plain, isRed), 1000);
    EXPECT_EQ(draw(sample("BoxInterleaved", "glTF-Binary")).pixels, plain.pixels);
    EXPECT_EQ(draw(sample("BoxInterleaved", "glTF-Embedded")).pixels, plain.pixels);
}

TEST_F(Outside, NamesWithSpacesFindTheirTextures) {
    const Scene scene = sample("Box With Spaces");
    EXPECT_EQ(scene.images.size(), 3U);
    EXPECT_THAT(scene.warnings, testing::IsEmpty());
}

TEST_F(Outside, SparseVerticesAreMoved) {
    const Scene scene = sample("SimpleSparseAccessor");
    for (const glm::vec3 moved : {glm::vec3(1, 2, 0), glm::vec3(3, 3, 0), glm::vec3(5, 4, 0)}) {
        EXPECT_THAT(scene.meshes[0].vertices,
                    testing::Contains(testing::Field(&Vertex::position, moved)));
    }
}

TEST_F(Outside, ObjFilesAreWhole) {
    EXPECT_EQ(open(data / "obj/sponza.obj").triangleCount(), 66447U);
    const Scene box = open(data / "obj/CornellBox-Original.obj");
    EXPECT_EQ(box.triangleCount(), 36U);
    EXPECT_EQ(box.materials.back().lit.emission, glm::vec3(17, 12, 4));
}

TEST_F(Outside, TheTeapotAgreesWithTheCpuInEveryShading) {
    Scene scene = open(data / "obj/teapot.obj");
    EXPECT_EQ(scene.triangleCount(), 6320U);
    renderer.load(scene);
    for (const Shading shading : {Shading::Flat, Shading::Gouraud, Shading::Phong}) {
        scene.setShading(shading);
        const std::vector<Sample> samples = readSamples(renderer, scene, {}, {320, 320});
        const Comparison result = compare(scene, renderer.snapshot(), samples);
        EXPECT_TRUE(result.passed()) << result;
    }
}

TEST_F(Outside, ARealElevationModelKeepsEverySample) {
    const Scene scene = open(data / "terrain/jacksboro_fault_dem_u16.png");
    EXPECT_EQ(scene.meshes[0].vertices.size(), 403U * 344U);
}

} // namespace
} // namespace viewer::test
