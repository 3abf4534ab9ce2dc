#include "support/folder.hpp"

namespace viewer::test {
namespace {

using namespace std::string_view_literals;

/// A 16-bit PNG with the rows 300 301 and 302 304, which are all one value in eight bits.
constexpr std::string_view gentleSlope =
    "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x02"
    "\x00\x00\x00\x02\x10\x00\x00\x00\x00\x07\x4d\x8e\xbb\x00\x00\x00\x12\x49\x44\x41"
    "\x54\x78\x9c\x63\x60\xd4\x61\xd4\x65\x60\xd4\x63\x34\x00\x00\x03\x48\x00\xbc\x5d"
    "\xc5\x86\x10\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"sv;

TEST(Heightmap, KeepsSixteenBitsAndPutsTheTopRowFarthestAway) {
    const Folder folder;
    const Scene scene = open(folder.write("slope.PNG", gentleSlope));
    const Mesh& land = scene.meshes[0];
    ASSERT_EQ(land.vertices.size(), 4U);
    for (const Vertex& vertex : land.vertices) {
        const bool isRight = vertex.position.x > 0;
        const float above = vertex.position.z < 0 ? (isRight ? 1.f : 0.f) : (isRight ? 4.f : 2.f);
        EXPECT_FLOAT_EQ(vertex.position.y / land.bounds.most.y, above / 4);
        EXPECT_GT(vertex.normal.y, 0.9f);
    }
}

TEST(Heightmap, FaultsAreRefusedByName) {
    const Folder folder;
    EXPECT_THAT(refusal(folder.write("a.png", gentleSlope.substr(0, 50))),
                testing::HasSubstr("cut short"));
    EXPECT_THAT(refusal(folder.write("a.png", pngRow({glm::vec4(1)}))), testing::HasSubstr("2x2"));
    EXPECT_THAT(refusal(folder.write("a.png", pngRow(std::vector(16385, glm::vec4(1))))),
                testing::HasSubstr("limit"));
}

} // namespace
} // namespace viewer::test
