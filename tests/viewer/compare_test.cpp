#include "support/picture.hpp"
#include "viewer/built_in/built_in.hpp"
#include "viewer/compare/compare.hpp"

namespace viewer::test {
namespace {

class Compare : public PictureTest {
protected:
    std::vector<Sample> samplesOf(const Scene& scene) {
        renderer.load(scene);
        return readSamples(renderer, scene, {}, {160, 90});
    }

    void expectAgreement(Scene scene) {
        for (const Shading shading : {Shading::Flat, Shading::Gouraud, Shading::Phong}) {
            scene.setShading(shading);
            const std::vector<Sample> samples = samplesOf(scene);
            const Comparison result = compare(scene, renderer.snapshot(), samples);
            EXPECT_TRUE(result.passed())
                << names<Shading>[static_cast<int>(shading)] << ": " << result;
            EXPECT_GT(result.pixels, 4000U);
            EXPECT_LT(result.excused, result.pixels / 50);
        }
    }
};

class CompareScene : public Compare, public testing::WithParamInterface<std::string> {};

TEST_P(CompareScene, AgreesInEveryShading) {
    expectAgreement(builtInScene(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, CompareScene, testing::ValuesIn(builtInNames()),
                         [](const auto& entry) { return entry.param; });

TEST_F(Compare, AgreesForAnOrthographicCameraWithThePhongModel) {
    Scene scene = builtInScene("spot");
    scene.setModel(chiaro::Model::Phong);
    scene.camera.orthographic = {4, 2.25f};
    expectAgreement(scene);
}

TEST_F(Compare, CatchesALightThatIsOffByATenthOfAPercentInEveryShading) {
    for (const Shading shading : {Shading::Flat, Shading::Gouraud, Shading::Phong}) {
        Scene scene = builtInScene("shading");
        scene.setShading(shading);
        const std::vector<Sample> samples = samplesOf(scene);
        auto key = scene.lights.get<chiaro::SpotLight>(scene.namedLights[0].id);
        key.intensity *= 1.001f;
        scene.lights.set(scene.namedLights[0].id, key);
        EXPECT_GT(compare(scene, renderer.snapshot(), samples).pastTolerance, samples.size() / 3);
    }
}

TEST_F(Compare, CatchesManyPixelsThatRoundingWouldExcuseOneByOne) {
    Scene scene = builtInScene("room");
    scene.setModel(chiaro::Model::Lambert);
    scene.lights.clear();
    renderer.load(scene);
    const std::vector<Sample> right = readSamples(renderer, scene, {}, {160, 90});
    const Snapshot frame = renderer.snapshot();
    ASSERT_TRUE(compare(scene, frame, right).passed());
    for (const bool oneWay : {true, false}) {
        std::vector<Sample> samples = right;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const glm::vec3 sky = chiaro::indirect(
                painted(scene.materials[scene.objects[samples[i].object].material].lit,
                        samples[i].paint),
                samples[i].surface, frame.sky);
            samples[i].color += sky * (oneWay || i % 2 == 0 ? 1.5e-3f : -1.5e-3f);
        }
        const Comparison result = compare(scene, frame, samples);
        EXPECT_EQ(result.pastTolerance, 0U);
        EXPECT_GT(result.raw.difference, 1e-3f);
        EXPECT_EQ(result.isBiased(), oneWay);
        EXPECT_TRUE(result.excusesTooMany());
        EXPECT_FALSE(result.passed());
    }
}

TEST_F(Compare, CatchesAndPlacesOneWrongPixel) {
    const Scene scene = builtInScene("shading");
    std::vector<Sample> samples = samplesOf(scene);
    for (const float wrong : {0.9f, NAN}) {
        samples[1234].color.g = wrong;
        const Comparison result = compare(scene, renderer.snapshot(), samples);
        EXPECT_EQ(result.pastTolerance, 1U);
        EXPECT_EQ(result.raw.pixel, samples[1234].pixel);
    }
}

TEST_F(Compare, CatchesSmoothNormalsPassedOffAsFlat) {
    Scene scene = builtInScene("shading");
    scene.setShading(Shading::Phong);
    const std::vector<Sample> samples = samplesOf(scene);
    scene.setShading(Shading::Flat);
    const Comparison result = compare(scene, renderer.snapshot(), samples);
    EXPECT_GT(result.wrongFlatNormals, 1000U);
    EXPECT_FALSE(result.passed());
}

TEST_F(Compare, RefusesAnEmptyFrame) {
    Scene scene = builtInScene("toon");
    scene.camera = Camera::lookingAt({0, 0, 99}, {0, 0, 50});
    const std::vector<Sample> samples = samplesOf(scene);
    EXPECT_THROW(std::ignore = compare(scene, renderer.snapshot(), samples), std::runtime_error);
}

} // namespace
} // namespace viewer::test
