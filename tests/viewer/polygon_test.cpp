#include "support/picture.hpp"

#include <iomanip>
#include <random>

namespace viewer::test {
namespace {

using Outline = std::vector<glm::dvec2>;

const Outline doorway{{-3, 0}, {-1, 0}, {-1, 2.1}, {0, 2.1}, {0, 0}, {3, 0}, {3, 3}, {-3, 3}};

Outline comb(int teeth) {
    Outline outline{{teeth, -1}};
    for (int tooth = teeth; tooth > 0; --tooth) {
        outline.insert(outline.end(),
                       {{tooth, 9}, {tooth - 0.5, 9}, {tooth - 0.5, 0}, {tooth - 1, 0}});
    }
    outline.emplace_back(0, -1);
    return outline;
}

class Polygon : public PictureTest {
protected:
    Scene withFace(const std::vector<glm::dvec3>& corners) {
        std::ostringstream text;
        std::string face = "f";
        for (std::size_t i = 0; i < corners.size(); ++i) {
            text << std::setprecision(12) << "v " << corners[i].x << ' ' << corners[i].y << ' '
                 << corners[i].z << '\n';
            face.append(" ").append(std::to_string(i + 1));
        }
        return open(folder.write("a.obj", text.str() + face));
    }

    Scene withFace(const Outline& outline, const glm::dmat3& axes) {
        std::vector<glm::dvec3> corners;
        for (const glm::dvec2 corner : outline) {
            corners.push_back(axes * glm::dvec3(corner, 0));
        }
        return withFace(corners);
    }

    /// Triangles that strayed outside the outline would have to overlap or turn over.
    static void expectCovers(const Mesh& mesh, double area, glm::dvec3 normal) {
        double facing = 0;
        double all = 0;
        for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
            facing += glm::dot(mesh.areaNormal(triangle), normal) / 2;
            all += std::abs(glm::dot(mesh.areaNormal(triangle), normal)) / 2;
        }
        EXPECT_NEAR(facing, area, 1e-4 * area);
        EXPECT_NEAR(all, area, 1e-4 * area);
    }
};

TEST_F(Polygon, ADoorwayIsOpen) {
    Scene scene = withFace(doorway, glm::dmat3(1));
    scene.backdrop = {};
    const Picture picture = draw(scene);
    EXPECT_EQ(picture.at({-0.5f, 1, 0}), glm::vec3(0));
    EXPECT_GT(picture.at({-0.5f, 2.5f, 0}).r, 0.3f);
}

TEST_F(Polygon, AnyOutlineKeepsItsAreaAndWindingInAnyPlane) {
    const std::map<std::string, std::pair<Outline, double>> cases{
        {"doorway", {doorway, 15.9}},
        {"dart", {{{0, 0}, {1, 9}, {0, 8}, {-1, 9}}, 8}},
        {"collinear", {{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}}, 3}},
        {"repeated", {{{0, 0}, {0, 0}, {2, 0}, {1, 1}, {1, 1}, {2, 2}, {0, 2}, {0, 0}}, 3}},
        {"spike", {{{0, 0}, {2, 0}, {5, 0}, {2, 0}, {2, 2}, {0, 2}}, 4}},
        {"keyhole",
         {{{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}, 8}},
        {"1,026 corners", {comb(256), 256 * 5.5}}};
    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    for (const auto& [name, shape] : cases) {
        SCOPED_TRACE(name);
        auto [outline, area] = shape;
        glm::dmat3 axes(1);
        for (int turn = 0; turn < 12; ++turn) {
            const glm::dvec3 front = turn % 2 == 0 ? axes[2] : -axes[2];
            expectCovers(withFace(outline, axes).meshes[0], area, front);
            std::ranges::reverse(outline);
            std::rotate(outline.begin(), outline.begin() + turn % 3, outline.end());
            axes = glm::mat3_cast(glm::normalize(
                glm::dquat{normal(random), normal(random), normal(random), normal(random)}));
        }
    }
}

TEST_F(Polygon, AWarpedFaceKeepsItsHollow) {
    std::vector<glm::dvec3> corners;
    for (const glm::dvec2 corner : doorway) {
        corners.emplace_back(corner, 0.1 * corner.x * corner.y);
    }
    expectCovers(withFace(corners).meshes[0], 15.9, {0, 0, 1});
}

TEST_F(Polygon, AFaceThatCrossesItselfFillsBothLoops) {
    const Mesh mesh = withFace({{0, 0}, {2, 0}, {0, 2}, {2, 2}}, glm::dmat3(1)).meshes[0];
    ASSERT_EQ(mesh.triangleCount(), 2U);
    EXPECT_EQ(glm::length(mesh.areaNormal(0)), 2);
    EXPECT_EQ(glm::length(mesh.areaNormal(1)), 2);
}

} // namespace
} // namespace viewer::test
