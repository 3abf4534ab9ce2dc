// Depth cells around a whole wall: they skip the lights behind it, but only for points whose own
// normal cannot be turned to those.

#include "support/cameras.hpp"
#include "support/close.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/lights_found.hpp"
#include "support/objects.hpp"

#include <chiaro/gl.hpp>

#include <numeric>

namespace chiaro::test {
namespace {

/// A slanted wall that fills the view, with lights on both sides of it.
struct Wall {
    Wall(Random& random, CameraKind kind) : view(randomView(random, kind, Vec3(5, -3, 8), 50)) {
        const Vec3 corner = pointInView(view, {-1, -1}, random.uniform(10, 20));
        const Vec3 right = pointInView(view, {1, -1}, random.uniform(14, 20)) - corner;
        const Vec3 up = pointInView(view, {-1, 1}, random.uniform(14, 20)) - corner;
        normal = glm::normalize(glm::cross(right, up));
        normal *= glm::sign(glm::dot(normal, toEye(view, corner)));
        const glm::dmat4 toClip = glm::dmat4(view.projection) * glm::dmat4(view.view);
        clipPlane_ = glm::dvec4(normal, -glm::dot(normal, corner)) * glm::inverse(toClip);

        const float range = 0.15f * std::min(glm::length(right), glm::length(up));
        for (int i = 0; i < 600; ++i) {
            const glm::dvec2 ndc(random.vector(-0.9f, 0.9f));
            const glm::dvec4 point = glm::inverse(toClip) * glm::dvec4(ndc, depthAt(ndc), 1);
            points.emplace_back(point / point.w);
            lights.add(SpotLight{.position = points.back() + random.vector(-range, range),
                                 .range = range,
                                 .direction = random.direction(),
                                 .cutoff = glm::radians(random.oneOf({50.f, 180.f, 180.f})),
                                 .color = Vec3(range * range),
                                 .ambient = Vec3(i % 16 == 0 ? 0.5f : 0)});
        }
    }

    [[nodiscard]] support::Texture depths(Vec2 range = {0, 1}, bool fromTop = false) const {
        constexpr int size = 200;
        std::vector<float> texels;
        const Viewport& viewport = view.viewport;
        for (int i = 0; i < size * size; ++i) {
            const glm::dvec2 pixel(IVec2(i % size - viewport.x, i / size - viewport.y));
            const glm::dvec2 ndc =
                (2.0 * pixel + 1.0) / glm::dvec2(viewport.width, viewport.height) - 1.0;
            const double z = depthAt({ndc.x, fromTop ? -ndc.y : ndc.y});
            const double unit = view.clipDepth == ClipDepth::ZeroToOne ? z : (z + 1) / 2;
            texels.push_back(static_cast<float>(range.x + unit * (range.y - range.x)));
        }
        support::Texture texture;
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size, size, 0, GL_DEPTH_COMPONENT,
                     GL_FLOAT, texels.data());
        return texture;
    }

    /// From all but the wall's own to any at all, and not always of unit length.
    [[nodiscard]] std::vector<Vec3> bentNormals(Random& random) const {
        std::vector<Vec3> normals(points.size());
        for (Vec3& bent : normals) {
            const float bend = random.logUniform(0.005f, 3);
            bent = normal + bend * random.direction();
        }
        return normals;
    }

    View view;
    Vec3 normal{};
    std::vector<Vec3> points;
    LightSet lights;

private:
    [[nodiscard]] double depthAt(glm::dvec2 ndc) const {
        return -(glm::dot(glm::dvec2(clipPlane_), ndc) + clipPlane_.w) / clipPlane_.z;
    }

    glm::dvec4 clipPlane_{};
};

class DepthCells : public GpuTest {
protected:
    /// Over a few frames, in which the pool grows to hold every list.
    void settle(const Wall& wall, const gl::DepthTexture& depth) {
        for (int frame = 0; frame < 4; ++frame) {
            culled.update(wall.lights, wall.view, depth);
            glFinish();
        }
    }

    [[nodiscard]] int visitsFacing(const Wall& wall, Vec3 normal) const {
        const std::vector<LightsFound> found =
            finder.find(culled, wall.points, std::vector(wall.points.size(), normal));
        return std::accumulate(
            found.begin(), found.end(), 0,
            [](int sum, const LightsFound& point) { return sum + point.visited; });
    }

    void SetUp() override { SKIP_BEFORE_GL(4, 3); }

    LightFinder finder;
    gl::Lighting culled{loader};
    gl::Lighting unculled{loader, {.culling = gl::Culling::None}};
};

TEST_F(DepthCells, KeepEveryLightThatABentNormalFaces) {
    for (int seed = 0; seed < 2 * cameraKindCount; ++seed) {
        Random random(seed);
        const Wall wall(random, CameraKind{seed % cameraKindCount});
        settle(wall, {wall.depths()});
        unculled.update(wall.lights, wall.view);
        const std::vector<Vec3> normals = wall.bentNormals(random);
        EXPECT_EQ(finder.find(culled, wall.points, normals),
                  finder.find(unculled, wall.points, normals))
            << "seed " << seed;
    }
}

TEST_F(DepthCells, ShadeEveryModelAsTheLoopOverAllDoes) {
    struct Input {
        Vec4 position;
        Vec4 normal;
    };
    const Kernel<Input> kernel(R"(
        #include "chiaro/scene.glsl"
        struct Input { vec4 position, normal; };
        void run(Input i) {
            ChiaroMaterial material = chiaro_material();
            material.model = int(i.normal.w);
            material.formShadow = vec3(0.3);
            ChiaroSurface surface = chiaro_surface(i.position.xyz, i.normal.xyz);
            result[0].rgb = chiaro_color(material, chiaro_shadeScene(material, surface));
        })");
    Random random(1);
    const Wall wall(random, CameraKind::Perspective);
    std::vector<Input> inputs;
    for (const Vec3 normal : wall.bentNormals(random)) {
        inputs.push_back({Vec4(wall.points[inputs.size()], 1), Vec4(normal, inputs.size() % 5)});
    }
    const auto shadedBy = [&](gl::Lighting& lighting) {
        lighting.update(wall.lights, wall.view, {wall.depths()});
        lighting.attach(kernel.program());
        lighting.bind();
        return kernel.run(inputs);
    };
    const std::vector<Result> actual = shadedBy(culled);
    const std::vector<Result> expected = shadedBy(unculled);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        ASSERT_TRUE(isClose(Vec3(actual[i][0]), Vec3(expected[i][0]))) << "point " << i;
    }
}

TEST_F(DepthCells, SkipLightsBehindTheWallForAnyCamera) {
    for (int kind = 0; kind < cameraKindCount; ++kind) {
        Random random(kind);
        const Wall wall(random, CameraKind{kind});
        settle(wall, {wall.depths()});
        EXPECT_LT(visitsFacing(wall, wall.normal), 0.8 * visitsFacing(wall, Vec3(0)))
            << "camera " << kind;
    }
}

TEST_F(DepthCells, FollowTheDepthRangeAndTheClipOrigin) {
    SKIP_BEFORE_GL(4, 5);
    Random random(2);
    const Wall wall(random, CameraKind::Perspective);
    settle(wall, {wall.depths()});
    const int usual = visitsFacing(wall, wall.normal);

    const Vec2 range(0.75f, 0.25f);
    glClipControl(GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    settle(wall, {.name = wall.depths(range, true), .range = range});
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    EXPECT_NEAR(visitsFacing(wall, wall.normal), usual, 0.03 * usual);
}

} // namespace
} // namespace chiaro::test
