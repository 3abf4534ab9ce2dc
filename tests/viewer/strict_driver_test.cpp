// The viewer's own draws, under the driver that forgives nothing.

#include "support/gpu/strict_driver.hpp"
#include "support/picture.hpp"
#include "viewer/built_in/built_in.hpp"

namespace viewer::test {
namespace {

using chiaro::test::StrictDriver;

void drawEveryKindOfPicture() {
    constexpr glm::ivec2 size(32, 18);
    const support::Target shown(size);
    Renderer renderer(StrictDriver::loader);
    const Scene scene = builtInScene("room");
    renderer.load(scene);
    for (const Show show : {Show::Lit, Show::Atlas, Show::Probes}) {
        const Settings settings{.show = show, .probes = 27};
        renderer.settle(scene, settings, size, [](const auto&, float) {});
        renderer.render(scene, settings, size);
        shown.bind();
        renderer.present(settings);
        EXPECT_GT(shown.read().at(9 * 32 + 16).r, 0)
            << names<Show>.at(static_cast<std::size_t>(show));
    }

    const auto middleOf = [&](Path path) {
        const Settings settings{.path = path};
        renderer.render(scene, settings, size);
        shown.bind();
        renderer.present(settings);
        return shown.read().at(9 * 32 + 16).r;
    };
    EXPECT_NEAR(middleOf(Path::Deferred), middleOf(Path::Forward), 1.0 / 255);
}

class StrictCompatibility : public chiaro::test::GpuTest {
protected:
    StrictCompatibility() : GpuTest(support::Profile::Compatibility) {}
};

TEST_F(StrictCompatibility, TheViewerDraws) {
    const StrictDriver driver;
    drawEveryKindOfPicture();
}

using StrictApple = chiaro::test::GpuTest;

TEST_F(StrictApple, TheViewerDraws) {
    SKIP_BEFORE_GL(4, 1);
    const StrictDriver driver(StrictDriver::Like::Apple);
    drawEveryKindOfPicture();
}

} // namespace
} // namespace viewer::test
