#include "support/likeness.hpp"
#include "support/picture.hpp"
#include "viewer/built_in/built_in.hpp"
#include "viewer/compare/compare.hpp"

namespace viewer::test {
namespace {

class DeferredPathTest : public PictureTest {
protected:
    void expectLikeForward(const Scene& scene) {
        constexpr glm::ivec2 size(256, 144);
        const Picture forward = draw(scene, {}, size);
        const support::Likeness likeness =
            support::likenessOf(draw(scene, {.path = Path::Deferred}, size).pixels, forward.pixels);
        EXPECT_TRUE(likeness.isCloseEnough()) << likeness.differing << " of " << likeness.shown;
    }
};

class DeferredScene : public DeferredPathTest, public testing::WithParamInterface<std::string> {};

TEST_P(DeferredScene, LooksLikeForward) {
    expectLikeForward(builtInScene(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, DeferredScene, testing::ValuesIn(builtInNames()),
                         [](const auto& entry) { return entry.param; });

TEST_F(DeferredPathTest, BlendsSeeThroughObjectsAfterwardsInAnOrthographicView) {
    Scene scene = builtInScene("spot");
    scene.camera.orthographic = {4, 2.25f};
    Material& glass = scene.materials.at(scene.objects.at(1).material);
    glass.alpha = Alpha::Blend;
    glass.lit.alpha = 0.5f;
    expectLikeForward(scene);
}

TEST_F(DeferredPathTest, IsComparedWithTheCpuAtTheGBuffersPrecision) {
    Scene scene = builtInScene("spot");
    renderer.load(scene);
    const std::vector<Sample> samples =
        readSamples(renderer, scene, {.path = Path::Deferred}, {160, 90});
    const Snapshot frame = renderer.snapshot();
    EXPECT_TRUE(compare(scene, frame, samples).passed());
    scene.lights.setAmbient(scene.lights.ambient() + 0.02f);
    EXPECT_FALSE(compare(scene, frame, samples).passed());
}

} // namespace
} // namespace viewer::test
