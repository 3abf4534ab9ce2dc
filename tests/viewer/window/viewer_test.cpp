#include "support/gltf_file.hpp"
#include "window/desktop.hpp"

namespace viewer::test {
namespace {

constexpr glm::u8vec4 black(0, 0, 0, 255);

class ViewerWindow : public testing::Test {
protected:
    /// A square in the middle of the picture, from 150 to 450 down it.
    fs::path square(const std::string& name, const Json& color) {
        GltfFile file;
        file.pbr()["baseColorFactor"] = color;
        return folder.write(name, file.binary());
    }

    /// Waits for a colour to lead at a place.
    [[nodiscard]] bool shows(int channel, glm::ivec2 place) const {
        return eventually([&] {
            const glm::u8vec4 color = window.screenshot().at(place);
            return color[channel] > 100 && color[1 - channel] < 50;
        });
    }

    [[nodiscard]] bool showsNothing(glm::ivec2 place) const {
        return eventually([&] { return window.screenshot().at(place) == black; });
    }

    Folder folder;
    OpenWindow window{
        {program("chiaro-view"), square("red.glb", {1, 0, 0, 1}), "--size", "900x600"}, "red.glb"};
};

TEST_F(ViewerWindow, ResizesZoomsOrbitsAndCloses) {
    ASSERT_TRUE(shows(0, {590, 300}));
    window.xdotool({"windowsize", "WINDOW", "1112", "400"});
    ASSERT_TRUE(showsNothing({510, 200}));
    ASSERT_TRUE(shows(0, {490, 200}));

    window.xdotool(
        {"mousemove", "--window", "WINDOW", "400", "200", "click", "--repeat", "3", "4"});
    ASSERT_TRUE(shows(0, {535, 200}));

    // From behind, the single-sided square is gone.
    window.xdotool({"mousedown", "1"});
    int x = 400;
    EXPECT_TRUE(eventually([&] {
        x = 1180 - x;
        window.xdotool({"mousemove", "--window", "WINDOW", std::to_string(x), "200"});
        return window.screenshot().at({400, 200}) == black;
    }));
    window.xdotool({"mouseup", "1"});
    EXPECT_EQ(window.close(), 0);
    EXPECT_EQ(window.process.errors(), "");
}

TEST_F(ViewerWindow, OpensADroppedFileAndOutlivesABadOne) {
    ASSERT_TRUE(shows(0, {450, 300}));
    window.drop(square("green one.glb", {0, 1, 0, 1}));
    ASSERT_TRUE(shows(1, {450, 300}));
    EXPECT_THAT(window.title(), testing::HasSubstr("green one.glb"));

    window.drop(folder.write("bad.glb", "nonsense"));
    ASSERT_TRUE(eventually([&] { return !window.process.errors().empty(); }));
    EXPECT_THAT(window.process.errors(), testing::HasSubstr("bad.glb"));
    EXPECT_TRUE(shows(1, {450, 300}));
    EXPECT_EQ(window.close(), 0);
}

TEST_F(ViewerWindow, ThePanelSwitchesScenes) {
    constexpr glm::ivec2 sceneList(1060, 17);
    constexpr glm::ivec2 thirdEntry(1060, 76);
    ASSERT_TRUE(shows(0, {450, 300}));
    const glm::u8vec4 closed = window.screenshot().at(thirdEntry);
    window.click(sceneList);
    ASSERT_TRUE(eventually([&] { return window.screenshot().at(thirdEntry) != closed; }));
    window.click(thirdEntry);
    EXPECT_TRUE(eventually([&] { return window.title().starts_with("shading"); }));
    EXPECT_EQ(window.close(), 0);
}

TEST_F(ViewerWindow, AClickExplainsAPixelAndThePanelChangesTheView) {
    constexpr glm::ivec2 underTheTable(4, 595);
    ASSERT_TRUE(shows(0, {450, 200}));
    window.xdotool({"mousemove", "--window", "WINDOW", "450", "200", "click", "1"});
    ASSERT_TRUE(eventually([&] { return window.screenshot().at(underTheTable) != black; }));

    const auto chooseSecond = [&](glm::ivec2 list) {
        const glm::ivec2 entry = list + glm::ivec2(0, 42);
        const glm::u8vec4 closed = window.screenshot().at(entry);
        window.click(list);
        ASSERT_TRUE(eventually([&] { return window.screenshot().at(entry) != closed; }));
        window.click(entry);
    };
    constexpr glm::ivec2 viewList(1060, 212);
    const glm::u8vec4 uncovered = window.screenshot().at(viewList);
    chooseSecond({1060, 189}); // the path: deferred
    ASSERT_TRUE(eventually([&] { return window.screenshot().at(viewList) == uncovered; }));
    EXPECT_TRUE(shows(0, {400, 200}));
    chooseSecond(viewList); // normals
    EXPECT_TRUE(eventually([&] {
        const glm::ivec4 color = window.screenshot().at({400, 200});
        return std::abs(color.r - 128) <= 1 && std::abs(color.g - 128) <= 1 && color.b == 255;
    }));

    window.xdotool({"windowsize", "WINDOW", "1212", "610"}); // which dismisses the table
    EXPECT_TRUE(showsNothing(underTheTable + glm::ivec2(0, 10)));
    EXPECT_EQ(window.close(), 0);
    EXPECT_EQ(window.process.errors(), "");
}

} // namespace
} // namespace viewer::test
