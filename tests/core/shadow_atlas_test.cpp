#include "support/random.hpp"

#include <chiaro/shadows/atlas.hpp>

#include <gmock/gmock.h>

namespace chiaro::test {
namespace {

using testing::ElementsAre;

std::vector<int> grants(std::vector<MapRequest> requests, int atlasSize) {
    const std::int64_t texels = shareAtlas(requests, atlasSize);
    EXPECT_LE(texels, atlasSize * atlasSize);
    std::vector<int> sizes(requests.size());
    std::ranges::transform(requests, sizes.begin(), &MapRequest::granted);
    return sizes;
}

TEST(MapSize, IsThePowerOfTwoAboveWithinLimits) {
    EXPECT_EQ(mapSizeFor(0, 2048), smallestMap);
    EXPECT_EQ(mapSizeFor(300, 2048), 512);
    EXPECT_EQ(mapSizeFor(1e9f, 2048), 2048);
    EXPECT_EQ(mapSizeFor(4000, 2048, 4096), 2048);
}

TEST(MapSize, HoldsNearABorder) {
    EXPECT_EQ(mapSizeFor(270, 2048, 256), 256);
    EXPECT_EQ(mapSizeFor(240, 2048, 512), 512);
    EXPECT_EQ(mapSizeFor(330, 2048, 256), 512);
    EXPECT_EQ(mapSizeFor(190, 2048, 512), 256);
}

TEST(ShareAtlas, GrantsWhatFits) {
    EXPECT_THAT(grants({{512, 4, true}}, 1024), ElementsAre(512));
    EXPECT_THAT(grants({{512, 3, true}, {256, 4}}, 1024), ElementsAre(512, 256));
}

TEST(ShareAtlas, SunsGiveWayFirstButOnlyDownToHalf) {
    EXPECT_THAT(grants({{512, 4, true}, {256, 6}}, 1024), ElementsAre(256, 256));
    EXPECT_THAT(grants({{512, 2, true}, {512, 6}}, 1024), ElementsAre(512, 256));
}

TEST(ShareAtlas, LampsAreHalvedLargestFirstAndEachOnceARound) {
    EXPECT_THAT(grants({{256, 1}, {512, 4}}, 1024), ElementsAre(256, 256));
    EXPECT_THAT(grants({{256, 6}, {1024, 4}}, 1024), ElementsAre(128, 256));
}

TEST(ShareAtlas, TheSmallestOnScreenLoseTheirMapsLast) {
    EXPECT_THAT(grants({{128, 6}, {32, 6}, {64, 6}, {32, 4, true}}, 128),
                ElementsAre(32, 0, 32, 32));
}

TEST(AtlasPacker, PlacesWhateverFitsByAreaAndMovesLittle) {
    constexpr int side = 1024;
    Random random(1);
    AtlasPacker packer;
    std::vector<AtlasTile> tiles(80);
    int kept = 0;
    int moved = 0;
    for (int round = 0; round < 500; ++round) {
        AtlasTile& changed = tiles[static_cast<std::size_t>(random.integer(0, 79))];
        changed = {};
        int room = side * side;
        for (const AtlasTile& tile : tiles) {
            room -= tile.size * tile.size;
        }
        for (int size = smallestMap << random.integer(0, 4); size >= smallestMap; size /= 2) {
            changed.size = changed.size == 0 && size * size <= room ? size : changed.size;
        }
        const std::vector<AtlasTile> before = tiles;
        packer.pack(tiles, side);

        for (std::size_t i = 0; i < tiles.size(); ++i) {
            const AtlasTile& tile = tiles[i];
            if (tile.size == 0) {
                continue;
            }
            ASSERT_NE(tile.first, AtlasTile::unplaced);
            ASSERT_LE(std::max(tile.corner().x, tile.corner().y) + tile.size, side);
            for (const AtlasTile& other : std::span(tiles).first(i)) {
                const Vec2 apart = glm::abs(tile.center() - other.center());
                ASSERT_TRUE(other.size == 0 || 2 * std::max(apart.x, apart.y) >=
                                                   static_cast<float>(tile.size + other.size));
            }
            if (&tile != &changed) {
                ++(tile == before[i] ? kept : moved);
                ASSERT_TRUE(tile == before[i] || tile.size < changed.size);
            }
        }
    }
    EXPECT_GT(moved, 0) << "the atlas never got crowded";
    EXPECT_LT(moved, kept / 100);
}

} // namespace
} // namespace chiaro::test
