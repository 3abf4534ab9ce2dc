// Which maps are drawn when, and where they lie.

#include "support/gpu/shadow_test.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

namespace chiaro::test {
namespace {

using gl::Casters;
using testing::Each;
using testing::Field;

const Bounds ground{{-50, -1, -50}, {50, 0, 50}};
const View fromAbove = viewFrom({0, 14, 14}, Vec3(0), 60);

Bounds crateAt(Vec3 center) {
    return {center - 0.3f, center + 0.3f};
}

SpotLight spotOver(float x) {
    return {.position = {x, 3, 0}, .range = 5, .direction = {0, -1, 0}, .cutoff = 0.4f};
}

class ShadowUpkeep : public ShadowTest {
protected:
    /// A caster past a lamp's range may show in its map, and may be outdated there.
    [[nodiscard]] std::vector<float> depthsInRange() const {
        std::vector<float> depths = shadows.snapshot().depths;
        std::ranges::replace_if(
            depths, [](float depth) { return depth > 1 - 1.f / 1024; }, 1.f);
        return depths;
    }

    void cache() {
        configure([](gl::ShadowOptions& options) { options.caching = true; });
    }
};

TEST_F(ShadowUpkeep, EveryVisibleMapIsDrawnEachFrameByDefault) {
    add(spotOver(0));
    add(spotOver(300));
    EXPECT_EQ(update(fromAbove), 1);
    EXPECT_EQ(visibility(Vec3(0)), 1);
    still.set(cornersOf({crateAt({0, 1, 0})}));
    shadows.invalidate(crateAt({0, 1, 0}), Casters::Moving);
    EXPECT_EQ(update(fromAbove), 1);
    EXPECT_EQ(passes[0].casters, Casters::All);
    EXPECT_EQ(visibility(Vec3(0)), 0);
    EXPECT_EQ(update(View{.viewport = {}}), 0) << "a minimised window";
    EXPECT_EQ(update({fromAbove.view, fromAbove.projection}), 1) << "a view with no viewport";
    EXPECT_EQ(visibility(Vec3(0)), 0);
}

TEST_F(ShadowUpkeep, CachingDrawsOnlyMapsWhoseLightOrCastersChanged) {
    cache();
    const LightId left = add(spotOver(-4));
    const LightId right = add(spotOver(4));
    EXPECT_EQ(update(fromAbove), 2);
    EXPECT_EQ(update(viewFrom({0.5f, 14, 14}, Vec3(0), 60)), 0);

    SpotLight brighter = spotOver(-4);
    brighter.intensity = 2;
    lights.set(left, brighter);
    lights.remove(lights.add(DirectionalLight{}));
    EXPECT_EQ(update(fromAbove), 0);

    lights.move(left, {-3, 3, 0});
    ASSERT_EQ(update(fromAbove), 1);
    EXPECT_EQ(passes[0].light, left);

    shadows.invalidate(crateAt({4, 1, 0}));
    ASSERT_EQ(update(fromAbove), 1);
    EXPECT_EQ(passes[0].light, right);

    add(DirectionalLight{.direction = {1, -2, 1}});
    update(fromAbove);
    EXPECT_EQ(update(fromAbove), 0);
    shadows.invalidate();
    EXPECT_EQ(update(fromAbove), 7) << "two lamps, four cascades and the view's own picture";
}

TEST_F(ShadowUpkeep, TheViewsOwnPictureIsDrawnOnlyWhenItMayHaveChanged) {
    still.set(cornersOf({ground}));
    add(DirectionalLight{.direction = {1, -2, 1}});
    const auto picturesIn = [this](int frames, float step) {
        std::ptrdiff_t count = 0;
        for (int frame = 0; frame < frames; ++frame) {
            update(viewFrom({step * static_cast<float>(frame), 14, 14}, Vec3(0), 60));
            glFinish();
            EXPECT_EQ(passes.size(), shadows.statistics().drawnMaps);
            count += std::ranges::count(passes, 0, [](const gl::ShadowPass& pass) {
                return static_cast<int>(pass.projection[3][3] > 0.5f);
            });
        }
        return count;
    };
    EXPECT_EQ(picturesIn(32, 0), 4) << "casters may move unreported";
    cache();
    EXPECT_EQ(picturesIn(32, 0), 0);
    EXPECT_THAT(picturesIn(32, 0.2f), testing::AllOf(testing::Ge(3), testing::Le(6)));
}

TEST_F(ShadowUpkeep, StaticCastersAreDrawnOnceForAnyNumberOfMoves) {
    cache();
    add(spotOver(0));
    update(fromAbove);
    shadows.invalidate(crateAt({0, 1, 0}), Casters::Moving);
    update(fromAbove);
    EXPECT_THAT(passes, testing::ElementsAre(Field(&gl::ShadowPass::casters, Casters::Static),
                                             Field(&gl::ShadowPass::casters, Casters::Moving)));
    shadows.invalidate(crateAt({0, 1, 0}), Casters::Moving);
    update(fromAbove);
    EXPECT_THAT(passes, testing::ElementsAre(Field(&gl::ShadowPass::casters, Casters::Moving)));
}

TEST_F(ShadowUpkeep, CachedMapsEqualFreshOnesWhateverHappens) {
    configure([](gl::ShadowOptions& options) { options.atlasSize = 512; });
    cache();
    Random random(1);
    const auto somewhere = [&random] {
        return random.vector(-5, 5) * Vec3(1, 0.25f, 1) + Vec3(0, 1.5f, 0);
    };
    std::vector<Bounds> statics{ground, crateAt(somewhere()), crateAt(somewhere())};
    std::vector<Bounds> movers{crateAt(somewhere()), crateAt(somewhere())};
    add(DirectionalLight{.direction = {1, -2, 1}});
    std::array views{fromAbove, viewFrom({3, 2, 0}, Vec3(0), 60)};
    gl::Lighting second = lighting.secondView();

    for (int step = 0; step < 150; ++step) {
        const auto change = [&](Bounds& box, Casters casters) {
            shadows.invalidate(box, casters);
            box = crateAt(somewhere());
            shadows.invalidate(box, casters);
        };
        change(movers[step % 2], Casters::Moving);
        const LightId last = lights.ids().back();
        switch (random.integer(0, 9)) {
        case 0:
            change(statics.back(), Casters::Static);
            break;
        case 1:
            views.at(step / 3 % 2) = viewFrom(somewhere() * 2.f, somewhere(), 60);
            break;
        case 2:
        case 3:
            add(PointLight{.position = somewhere(), .range = random.uniform(1, 9)});
            break;
        case 4:
            lights.set(last, SpotLight{.position = somewhere(),
                                       .range = 7,
                                       .direction = random.direction(),
                                       .cutoff = random.uniform(0.2f, 2)});
            break;
        case 5:
            lights.remove(lights.size() > 2 ? lights.ids()[1] : lights.add(PointLight{}));
            break;
        default:
            break;
        }
        still.set(cornersOf(statics));
        moving.set(cornersOf(movers));
        update(second, views[1]);
        update(views[0]);
        if (step % 3 == 2) {
            const std::vector<float> cached = depthsInRange();
            shadows.invalidate();
            update(second, views[1]);
            update(views[0]);
            ASSERT_TRUE(cached == depthsInRange()) << "step " << step;
            ASSERT_EQ(update(second, views[1]) + update(views[0]), 0);
        }
    }
}

TEST_F(ShadowUpkeep, ABudgetGivesEachLightItsTurn) {
    configure([](gl::ShadowOptions& options) { options.budget = 2; });
    cache();
    std::vector<Question> questions;
    for (int i = 0; i < 6; ++i) {
        add(spotOver(static_cast<float>(i - 3)));
        questions.push_back({{i - 3, 0, 0}, i});
    }
    EXPECT_EQ(update(fromAbove), 6) << "empty maps cannot wait";
    still.set(cornersOf({{{-9, 1, -9}, {9, 1, 9}}}));
    for (int frame = 1; frame <= 3; ++frame) {
        shadows.invalidate();
        EXPECT_EQ(update(fromAbove), 2);
        EXPECT_EQ(shadows.statistics().waitingMaps, 4);
        EXPECT_EQ(std::ranges::count(ask(lighting, questions), 0.f, &Shadow::visibility),
                  2 * frame);
    }
}

TEST_F(ShadowUpkeep, AFullAtlasShrinksMapsThenDropsTheSmallestAndSaysSo) {
    configure([](gl::ShadowOptions& options) { options.atlasSize = 256; });
    still.set(cornersOf({{{-9, 1, -9}, {9, 1, 9}}}));
    const auto addLarge = [this](int count) {
        for (int i = 0; i < count; ++i) {
            add(spotOver(0));
        }
        update(fromAbove);
        return shadows.statistics();
    };
    SpotLight small = spotOver(0);
    small.position.y = 1.5f;
    small.range = 2;
    add(small);
    EXPECT_EQ(addLarge(2).shrunkLights, 0);
    EXPECT_GT(addLarge(20).shrunkLights, 0);
    EXPECT_EQ(addLarge(41).droppedLights, 0);
    EXPECT_EQ(visibility(Vec3(0)), 0);

    const gl::ShadowStatistics full = addLarge(1);
    EXPECT_EQ(full.droppedLights, 1);
    EXPECT_EQ(full.maps, 64);
    EXPECT_EQ(full.atlasUse, 1);
    EXPECT_EQ(visibility(Vec3(0)), 1) << "it still shines";
    EXPECT_EQ(ask(lighting, {{Vec3(0), 64}})[0].visibility, 0);
}

TEST_F(ShadowUpkeep, ViewsShareLampsAndKeepTheirOwnCascades) {
    cache();
    still.set(cornersOf({crateAt({0, 1, 0}), crateAt({500, 1, 0})}));
    add(DirectionalLight{.direction = {0, -1, 0}});
    const LightId lamp = add(spotOver(0));
    update(fromAbove);
    {
        gl::Lighting far = lighting.secondView();
        gl::Lighting near = lighting.secondView();
        update(far, viewFrom({500, 14, 14}, {500, 0, 0}, 60));
        update(near, fromAbove);
        EXPECT_EQ(shadows.statistics().maps, 13 + 1) << "and this view's own picture";
        EXPECT_EQ(update(fromAbove) + update(near, fromAbove), 0);
        EXPECT_EQ(ask(far, {{{500, 0, 0}, 0}})[0].visibility, 0);
        EXPECT_EQ(ask(far, {{{0, 0, 0}, 0}})[0].visibility, 1);
        EXPECT_THAT(ask(lighting, {{Vec3(0), 0}, {Vec3(0), 1}}),
                    Each(Field(&Shadow::visibility, 0)));
        EXPECT_THAT(ask(near, {{Vec3(0), 0}, {Vec3(0), 1}}), Each(Field(&Shadow::visibility, 0)));
    }
    shadows.disable(lamp);
    update(fromAbove);
    EXPECT_EQ(shadows.statistics().maps, 4);
}

TEST_F(ShadowUpkeep, ShadowsBelongToAnIdNotToItsSlotOrIndex) {
    still.set(cornersOf({crateAt({0, 1, 0})}));
    const LightId removed = add(spotOver(0));
    add(spotOver(0));
    lights.remove(removed);
    const LightId successor = lights.add(spotOver(0));
    update(fromAbove);
    EXPECT_FALSE(shadows.isEnabled(successor));
    EXPECT_THAT(ask(lighting, {{Vec3(0), 0}, {Vec3(0), 1}}),
                testing::ElementsAre(Field(&Shadow::visibility, 0), Field(&Shadow::visibility, 1)));
}

TEST_F(ShadowUpkeep, EachSetHasItsOwnShadowsUntilItIsGone) {
    still.set(cornersOf({crateAt({0, 1, 0})}));
    add(spotOver(0));
    LightSet other;
    const LightId otherLamp = other.add(spotOver(0));
    lighting.update(other, fromAbove);
    EXPECT_EQ(visibility(Vec3(0)), 1);

    shadows.enable(otherLamp);
    for (const LightSet* set : {&lights, &other}) {
        lighting.update(*set, fromAbove);
        EXPECT_EQ(visibility(Vec3(0)), 0);
    }

    other = {};
    update(fromAbove);
    EXPECT_FALSE(shadows.isEnabled(otherLamp)) << "or a set made anew each frame would leak";
    EXPECT_EQ(visibility(Vec3(0)), 0);
}

} // namespace
} // namespace chiaro::test
