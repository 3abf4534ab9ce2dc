#include "support/picture.hpp"

namespace viewer::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string corners =
    "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const std::string square = corners + "usemtl a\nf 1/1 2/2 3/3 4/4\n";
constexpr glm::vec4 white(1);
constexpr glm::vec4 black(0, 0, 0, 1);

/// Two faces that meet along the y axis, each `slope` away from facing +z.
std::string roof(float slope, const std::string& groups = "") {
    const std::string z = std::to_string(-slope);
    return "v 0 0 0\nv 0 1 0\nv -1 0 " + z + "\nv 1 0 " + z + "\n" + groups + "f 1 2 3\nf 1 4 2\n";
}

class Obj : public PictureTest {
protected:
    Scene withMaterial(const std::string& statements) {
        folder.write("a.mtl", "newmtl a\n" + statements);
        return open(folder.write("a.obj", "mtllib a.mtl\n" + square));
    }

    glm::vec3 firstNormal(const std::string& text) {
        return open(folder.write("a.obj", text)).meshes[0].corner(0, 0).normal;
    }
};

TEST_F(Obj, MadeNormalsAreSmoothUpToACreaseOrWithinAGroup) {
    EXPECT_TRUE(isClose(firstNormal(roof(0.25f)), glm::vec3(0, 0, 1)));
    EXPECT_TRUE(isClose(firstNormal(roof(0.75f)), glm::vec3(-0.6f, 0, 0.8f)));
    EXPECT_TRUE(isClose(firstNormal(roof(0.75f, "s 1\n")), glm::vec3(0, 0, 1)));
}

TEST_F(Obj, TheTipOfAFineConeBlendsWithTheFacesNearItsOwn) {
    constexpr int sides = 20'000;
    std::string text = "v 0 0 3\n";
    for (int i = 0; i <= sides; ++i) {
        const double angle = 2 * glm::pi<double>() * (i - 0.5) / sides;
        text += "v " + std::to_string(4e3 * std::cos(angle)) + " " +
                std::to_string(4e3 * std::sin(angle)) + " -3997\n";
        text += i > 0 ? "f 1 -2 -1\n" : "";
    }
    // Faces within 50 degrees lie up to `reach` round the axis to either side.
    const float reach = std::acos(2 * std::cos(glm::radians(50.f)) - 1);
    const glm::vec3 mean = glm::normalize(glm::vec3(std::sin(reach) / reach, 0, 1));
    EXPECT_LT(glm::distance(firstNormal(text), mean), 0.02f);
}

TEST_F(Obj, AFaceWoundAgainstItsNormalsIsStillLit) {
    const Picture right = draw(open(folder.write("a.obj", corners + "vn 0 0 1\nf 1//1 2//1 3//1")));
    const Picture wrong = draw(open(folder.write("b.obj", corners + "vn 0 0 1\nf 1//1 3//1 2//1")));
    EXPECT_EQ(wrong.pixels, right.pixels);
}

TEST_F(Obj, MaterialsKeepTheirValues) {
    const Material classic =
        withMaterial("Kd 0.1 0.2 0.3\nKs 0.5\nKe 17 12 4\nNs 90\nd 0.5\n").materials[0];
    EXPECT_EQ(classic.lit.model, chiaro::Model::BlinnPhong);
    EXPECT_TRUE(isClose(classic.lit.diffuse, glm::vec3(0.1f, 0.2f, 0.3f)));
    EXPECT_EQ(classic.lit.specular, glm::vec3(0.5f));
    EXPECT_EQ(classic.lit.emission, glm::vec3(17, 12, 4));
    EXPECT_EQ(classic.lit.shininess, 90);
    EXPECT_EQ(classic.alpha, Alpha::Blend);

    const chiaro::Material pbr = withMaterial("Pr 0.25\nPm 1\n").materials[0].lit;
    EXPECT_EQ(pbr.model, chiaro::Model::Pbr);
    EXPECT_EQ(pbr.roughness, 0.25f);
    EXPECT_EQ(pbr.metallic, 1);
}

TEST_F(Obj, KeywordsMayBeInAnyLetterCase) {
    folder.write("half.png", pngRow({black, white}));
    const Picture clean =
        draw(withMaterial("Kd 1 0.5 0\nKs 0.5\nNs 9\nTr 0.25\nmap_Ke half.png\n"));
    folder.write("b.mtl", "NEWMTL a\nkd 1 0.5 0\nKS 0.5\nns 9\ntr 0.25\nMap_ke half.png\n");
    const Scene scene =
        open(folder.write("b.obj", "MTLLIB b.mtl\n" + corners + "UseMtl a\nF 1/1 2/2 3/3 4/4\n"));
    EXPECT_EQ(draw(scene).pixels, clean.pixels);
}

TEST_F(Obj, VertexColoursMayRunTo255Or65535) {
    const auto coloured = [&](const std::string& bright, const std::string& dark) {
        const std::string text = "v 0 0 0 " + bright + "\nv 1 0 0 " + dark + "\nv 0 1 0\nf 1 2 3";
        const Mesh mesh = open(folder.write("a.obj", text)).meshes[0];
        return std::array{mesh.corner(0, 0).color, mesh.corner(0, 1).color,
                          mesh.corner(0, 2).color};
    };
    const auto clean = coloured("1 0.2 0", "0.00392156862745 0 0");
    EXPECT_TRUE(isClose(glm::vec3(clean[0]), {1, 0.033105f, 0}));
    EXPECT_TRUE(isClose(glm::vec3(clean[2]), glm::vec3(1))) << "it has no colour";
    EXPECT_EQ(coloured("255 51 0", "1 0 0"), clean);
    EXPECT_EQ(coloured("65535 13107 0", "257 0 0"), clean);
}

TEST_F(Obj, MaterialColoursMayRunTo255) {
    const chiaro::Material bytes =
        withMaterial("Kd 255 51 0\nKs 102\nKe 0 0 51\n").materials[0].lit;
    EXPECT_EQ(bytes.diffuse, glm::vec3(1, 0.2f, 0));
    EXPECT_EQ(bytes.specular, glm::vec3(0.4f));
    EXPECT_EQ(bytes.emission, glm::vec3(0, 0, 0.2f));

    const auto besideBytes = [&](const std::string& color) {
        return withMaterial("Kd " + color + "\nnewmtl b\nKd 200\n").materials[0].lit.diffuse;
    };
    EXPECT_EQ(besideBytes("1 0 0"), glm::vec3(1.f / 255, 0, 0));
    EXPECT_EQ(besideBytes("1 0.5 0"), glm::vec3(1, 0.5f, 0));
    EXPECT_EQ(withMaterial("Kd 1.25\n").materials[0].lit.diffuse, glm::vec3(1.25f));
}

TEST_F(Obj, TexturesColourCutAndBump) {
    const glm::vec3 left(-0.5f, 0, 0);
    const glm::vec3 right(0.5f, 0, 0);
    folder.write("half.png", pngRow({black, black, white, white}));
    const Picture plain = draw(withMaterial("Kd 1 1 1\n"));
    const Picture coloured = draw(withMaterial("Kd 1 1 1\nmap_Kd half.png\n"));
    EXPECT_EQ(coloured.at(left), glm::vec3(0));
    EXPECT_EQ(coloured.at(right), plain.at(right));

    const Picture cut = draw(withMaterial("Kd 1 1 1\nmap_d half.png\n"));
    EXPECT_TRUE(isClose(cut.at(left), cut.at({-1.06f, 0, 0}), {.relative = 0.01f})); // the backdrop
    EXPECT_EQ(cut.at(right), plain.at(right));

    // The step up faces left, where the key light is.
    const Picture bumped = draw(withMaterial("Kd 1 1 1\nbump -bm 0.2 half.png\n"));
    EXPECT_GT(bumped.at({0, 0, 0}).r, 1.05f * plain.at({0, 0, 0}).r);
}

TEST_F(Obj, HolesInBothTheColourAndTheOpacityMapCountOnce) {
    folder.write("bars.png", pngRow({white, glm::vec4(0), glm::vec4(0), glm::vec4(0)}));
    folder.write("mask.png", pngRow({white, black, black, black}));
    const auto middle = [&](const std::string& maps) {
        Scene scene = withMaterial("Kd 1 1 1\n" + maps);
        scene.backdrop = {};
        return draw(scene, {.shadows = false}).at({0, 0, 0});
    };
    const glm::vec3 quarter = middle("") / 4.f;
    for (const std::string mask : {"bars.png", "mask.png"}) {
        EXPECT_TRUE(isClose(middle("map_Kd -s 999 1 1 bars.png\nmap_d -s 999 1 1 " + mask), quarter,
                            {.relative = 0.02f}));
    }
}

TEST_F(Obj, AFileAsPeopleSaveItGivesTheSamePicture) {
    folder.write("maps/Wood Grain.png", pngRow({white, black}));
    const Picture clean = draw(withMaterial("Kd 1 0.5 0\nmap_Kd maps/Wood Grain.png\n"));

    folder.write("maps/Мои материалы.mtl",
                 "\xEF\xBB\xBFnewmtl old oak\r\nKd 0 0 1\r\n\r\nnewmtl old pine \r\n"
                 "\tKd 1 .5 0 # orange\r\n\tmap_Kd C:\\Users\\me\\WOOD GRAIN.PNG\r\n");
    const Scene scene = open(folder.write(
        "模型 1.OBJ", "\xEF\xBB\xBFv -1 -1 0\r\nv\t1 -1 0\r\nv 1e0 +1 0\r\nv -1 \\\r\n 1 0\r\n"
                      "mtllib MAPS\\Мои материалы.mtl\r\nvt 0 0\r\nvt 1 0\r\nvt 1 1\r\nvt 0 1\r\n"
                      "usemtl old pine\r\nf -4/1 -3/2 -2/3 -1/4 # the square"));
    EXPECT_THAT(scene.warnings, ElementsAre());
    EXPECT_EQ(scene.materials[0].name, "old pine");
    EXPECT_EQ(draw(scene).pixels, clean.pixels);
}

TEST_F(Obj, WhatIsMissingIsAWarningThatNamesIt) {
    EXPECT_THAT(withMaterial("map_Kd gone.png\n").warnings, ElementsAre(HasSubstr("gone.png")));
    EXPECT_THAT(open(folder.write("b.obj", "mtllib gone.mtl\n" + square)).warnings,
                ElementsAre(HasSubstr("gone.mtl"), HasSubstr("material \"a\"")));
}

TEST(ObjFaults, EachIsRefusedByName) {
    const Folder folder;
    const auto refused = [&](const std::string& text) {
        return refusal(folder.write("a.obj", text));
    };
    EXPECT_THAT(refused(""), HasSubstr("empty"));
    EXPECT_THAT(refused(corners), HasSubstr("no triangles"));
    EXPECT_THAT(refused(square + "f 1 2"), HasSubstr("line 11: \"f\" needs 3"));
    EXPECT_THAT(refused(square + "v 1 2"), HasSubstr("line 11: \"v\" needs 3"));
    EXPECT_THAT(refused("v 1,5 0 0\n" + square), HasSubstr("line 1: \"1,5\" is not a number"));
    EXPECT_THAT(refused("v nan 0 0\n" + square), HasSubstr("\"nan\" is not a number"));
    EXPECT_THAT(refused(std::string("\xFF\xFEv\0 \0", 6)), HasSubstr("UTF-16"));
    for (const char* face : {"1 2 5", "1 2 0", "1 2 -5", "1 2 3 5", "1 2 3 -5", "1 2 3 4 9",
                             "1 2 3 4 -9", "1/9 2/1 3/1", "1//1 2//1 3//1"}) {
        EXPECT_THAT(refused(square + "f " + face), HasSubstr("out of range")) << face;
    }

    const std::string image = pngRow({white, black});
    folder.write("cut.png", image.substr(0, image.size() - 24));
    folder.write("a.mtl", "newmtl a\nmap_Kd cut.png\n");
    EXPECT_THAT(refused("mtllib a.mtl\n" + square), HasSubstr("\"cut.png\": the image is damaged"));
}

TEST(ObjProgress, ALongLoadReportsAsItGoes) {
    const Folder folder;
    std::string text = square;
    for (int line = 0; line < 250'000; ++line) {
        text += "v 0 0 0\n";
    }
    std::vector<float> shares;
    std::ignore =
        openFile(folder.write("a.obj", text), 1, [&](const std::string& stage, float done) {
            if (stage == "Reading") {
                shares.push_back(done);
            }
        });
    EXPECT_THAT(shares, testing::Pointwise(testing::FloatNear(0.01f), {0.f, 0.4f, 0.8f}));
}

} // namespace
} // namespace viewer::test
