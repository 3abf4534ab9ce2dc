#include "support/close.hpp"
#include "support/data.hpp"
#include "support/folder.hpp"
#include "viewer/files/radiance.hpp"

namespace viewer::test {
namespace {

using chiaro::test::isClose;
using testing::HasSubstr;

std::string bytesOf(std::initializer_list<int> values) {
    return {values.begin(), values.end()};
}

/// Pixels whose red is each of these digits.
std::string reds(std::string_view digits) {
    std::string bytes;
    for (const char digit : digits) {
        bytes += bytesOf({16 * (digit - '0'), 0, 0, 132});
    }
    return bytes;
}

class Radiance : public testing::Test {
protected:
    Panorama read(const std::string& bytes) { return readPanorama(folder.write("a.hdr", bytes)); }

    std::string redsOf(const std::string& bytes) {
        std::string digits;
        for (const glm::vec3 pixel : read(bytes).pixels) {
            digits += std::to_string(std::lround(pixel.r));
        }
        return digits;
    }

    /// A pixel that is stored as (4, 2, 1).
    glm::vec3 under(const std::string& header) {
        return read(header + "\n-Y 1 +X 1\n" + bytesOf({128, 64, 32, 131})).pixels.at(0);
    }

    Folder folder;
};

TEST_F(Radiance, LinesThatSayNothingOfTheLightChangeNothing) {
    for (const char* header :
         {"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n", "#?RGBE\n",
          "#?AUTOPANO\n# EXPOSURE=9\npfilt -x 1\n\tEXPOSURE=3\nSOFTWARE=x\nFORMAT= 32-bit_rle_rgbe "
          "\n",
          "#?RADIANCE\nGAMMA=1\nEXPOSURE=0\nPRIMARIES=0 0 0 0 0 0 0 0\nPIXASPECT=2\n"}) {
        EXPECT_EQ(under(header), glm::vec3(4, 2, 1)) << header;
    }
    EXPECT_EQ(redsOf("#?RGBE\r\nFORMAT=32-bit_rle_rgbe\r\n\r\n-Y 1 +X 2\r\n" + reds("12")), "12");
}

TEST_F(Radiance, ExposuresAreUndoneAndPrimariesConverted) {
    EXPECT_EQ(under("#?RGBE\nEXPOSURE=8\nEXPOSURE= 2.5e-1\nCOLORCORR=1 2 4\n"),
              glm::vec3(2, 0.5f, 0.125f));
    // By the matrix from BT.2020 to BT.709.
    EXPECT_TRUE(isClose(under("#?RGBE\nPRIMARIES=.708 .292 .17 .797 .131 .046 .3127 .329\n"),
                        {5.394f, 1.759f, 0.845f}, {.relative = 1e-3f}));
}

TEST_F(Radiance, EveryOrientationComesOutUpright) {
    const std::map<std::string, std::string> orders{
        {"-Y 2 +X 3", "123456"}, {"-Y 2 -X 3", "321654"}, {"+Y 2 +X 3", "456123"},
        {"+Y 2 -X 3", "654321"}, {"+X 3 -Y 2", "142536"}, {"+X 3 +Y 2", "415263"},
        {"-X 3 -Y 2", "362514"}, {"-X 3 +Y 2", "635241"}};
    for (const auto& [resolution, stored] : orders) {
        const std::string bytes = "#?RADIANCE\n\n" + resolution + "\n" + reds(stored);
        EXPECT_EQ(read(bytes).size, glm::ivec2(3, 2));
        EXPECT_EQ(redsOf(bytes), "123456") << resolution;
    }
}

TEST_F(Radiance, EachScanlineIsPackedInItsOwnWayAndNoneMayBeCutShort) {
    const std::string whole = "#?RADIANCE\n\n-Y 3 +X 8\n" +
                              bytesOf({2, 2, 0, 8, 2, 16, 32, 134, 48, 136, 0, 136, 0, 136, 132}) +
                              reds("12345678") + reds("9") + bytesOf({1, 1, 1, 6}) + reds("1");
    EXPECT_EQ(redsOf(whole), "123333331234567899999991");
    for (std::size_t length = 1; length < whole.size(); ++length) {
        EXPECT_THROW(read(whole.substr(0, length)), std::runtime_error) << length;
    }
}

TEST_F(Radiance, WhatIsNotReadIsRefusedByName) {
    const std::map<std::string, std::string> messages{
        {"P6\n", "Radiance .hdr"},
        {"#?RADIANCE\nFORMAT=32-bit_rle_xyze\n", "XYZE"},
        {"#?RADIANCE\nGAMMA=2.2\n", "GAMMA=2.2"},
        {"#?RADIANCE\nVIEW= -vta -vh 180\n", "fisheye"},
        {"#?RADIANCE\nEXPOSURE=high\n", "EXPOSURE=high"},
        {"#?RADIANCE\nEXPOSURE=-1\n", "above 0"},
        {"#?RADIANCE\nPRIMARIES=1 1 1 1 1 1 1 1\n", "PRIMARIES"},
        {"#?RADIANCE\n\n-Y 1 +Y 1", "resolution line"},
        {"#?RADIANCE\n\n-Y 1 +X 99999", "16,384"}};
    for (const auto& entry : messages) {
        EXPECT_THAT([&] { under(entry.first); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr(entry.second)));
    }
}

TEST_F(Radiance, APhotographedSkyKeepsItsPeak) {
    const auto path = chiaro::test::dataFile("sky/rooitou_park_1k.hdr");
    if (!path) {
        GTEST_SKIP() << chiaro::test::noData;
    }
    float peak = 0;
    for (const glm::vec3 pixel : readPanorama(*path).pixels) {
        peak = std::max({peak, pixel.r, pixel.g, pixel.b});
    }
    EXPECT_EQ(peak, 69120);
}

} // namespace
} // namespace viewer::test
