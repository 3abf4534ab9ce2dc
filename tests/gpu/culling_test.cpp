// Never a wrong pixel: every culling path finds exactly the lights that a loop over all finds.

#include "support/cameras.hpp"
#include "support/gpu/fixture.hpp"
#include "support/gpu/lights_found.hpp"
#include "support/objects.hpp"

#include <chiaro/gl.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

struct CullingPath {
    const char* name;
    gl::Culling culling;
    bool withDepth;
    int mostVisitsPerLight; ///< The CPU's grid is the coarsest.

    friend std::ostream& operator<<(std::ostream& out, const CullingPath& path) {
        return out << path.name;
    }
};

/// A point just inside a light's range, its cone or both: where culling is most easily wrong.
Vec3 pointOnRim(Random& random, const SpotLight& light) {
    const Vec3 axis = glm::normalize(light.direction);
    const Vec3 sideways = glm::normalize(glm::cross(axis, random.direction()));
    const float angle = light.cutoff * (random.chance(0.7f) ? 0.99999f : random.uniform());
    const float distance = light.range * (random.chance(0.7f) ? 0.99999f : random.uniform());
    return light.position + distance * (std::cos(angle) * axis + std::sin(angle) * sideways);
}

/// A depth buffer that shows the points, with the last one in each pixel in front, and noise.
support::Texture depthShowing(const View& view, const std::vector<Vec3>& points) {
    Random random(1);
    constexpr int size = 200;
    std::vector<float> depths(std::size_t{size} * size);
    for (float& depth : depths) {
        depth = random.chance(0.98f) ? 1 : random.uniform();
    }
    const Viewport& viewport = view.viewport;
    for (const Vec3 point : points) {
        const glm::dvec4 clip =
            glm::dmat4(view.projection) * glm::dmat4(view.view) * glm::dvec4(point, 1);
        const Vec3 ndc(clip / clip.w);
        if (clip.w > 0 && std::abs(ndc.x) < 0.999f && std::abs(ndc.y) < 0.999f) {
            const IVec2 pixel =
                IVec2(viewport.x, viewport.y) +
                IVec2((Vec2(ndc) + 1.f) / 2.f * Vec2(viewport.width, viewport.height));
            depths[pixel.y * size + pixel.x] =
                view.clipDepth == ClipDepth::ZeroToOne ? ndc.z : (ndc.z + 1) / 2;
        }
    }
    support::Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size, size, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, depths.data());
    return texture;
}

struct CullingScene {
    View view;
    LightSet lights;
    std::vector<Vec3> points;
};

CullingScene randomScene(Random& random, CameraKind kind) {
    const float scale = random.oneOf({0.01f, 1.f, 1.f, 1000.f});
    const Vec3 eye = random.direction() * scale * random.oneOf({0.f, 10.f, 10000.f});
    const float reach = 50 * scale;
    CullingScene scene{randomView(random, kind, eye, reach), {}, {}};
    const auto inView = [&] {
        return pointInView(scene.view, Vec2(random.vector(-1.1f, 1.1f)), reach * random.uniform());
    };
    const auto anywhere = [&] { return eye + random.vector(-reach, reach); };

    const int count = random.oneOf({6, 20, 60, 400, 2500});
    const float usualRange = scale * random.logUniform(0.3f, 8);
    for (int i = 0; i < count; ++i) {
        const float where = random.uniform();
        const SpotLight spot{
            .position = where < 0.6f   ? inView()
                        : where < 0.9f ? anywhere()
                                       : eye + random.direction() * usualRange *
                                                   random.oneOf({0.f, 0.3f, 1.f}),
            .range = usualRange * (random.chance(0.98f) ? random.logUniform(0.1f, 2) : 30),
            .direction = random.direction(),
            .cutoff = glm::radians(random.oneOf({0.01f, 1.f, 45.f, 90.f, 180.f, 180.f, 180.f,
                                                 random.uniform(0, 90), random.uniform(0, 180)}))};
        scene.lights.add(spot);
        for (int k = 0; k <= 1500 / count; ++k) {
            scene.points.push_back(pointOnRim(random, spot));
        }
    }
    if (random.chance()) {
        scene.lights.add(DirectionalLight{});
        scene.lights.add(SpotLight{.position = anywhere(), .direction = random.direction()});
    }
    for (int i = 0; i < 300; ++i) {
        scene.points.insert(scene.points.end(), {inView(), anywhere()});
    }
    scene.points.insert(scene.points.end(), {eye, Vec3(1e9f), Vec3(-1e9f)});
    return scene;
}

class Culling : public GpuTest, public testing::WithParamInterface<CullingPath> {
protected:
    void SetUp() override {
        if (GetParam().culling != gl::Culling::Cpu) {
            SKIP_BEFORE_GL(4, 3);
        }
    }

    /// Also returns what the path found.
    std::vector<LightsFound> expectAllLightsFound(const CullingScene& scene) {
        const support::Texture depth = depthShowing(scene.view, scene.points);
        culled_.update(scene.lights, scene.view, {GetParam().withDepth ? GLuint(depth) : 0});
        unculled_.update(scene.lights, scene.view);
        std::vector<LightsFound> found = finder_.find(culled_, scene.points);
        const std::vector<LightsFound> expected = finder_.find(unculled_, scene.points);
        const auto wrong = std::ranges::mismatch(found, expected);
        if (wrong.in1 != found.end()) {
            ADD_FAILURE() << "point " << wrong.in1 - found.begin() << " has " << *wrong.in1
                          << " and should have " << *wrong.in2;
        }
        return found;
    }

    /// Enough lights out of the way that culling is worth it.
    static LightSet bystanders() {
        LightSet lights;
        for (int i = 0; i < 20; ++i) {
            lights.add(PointLight{.position = {i - 8, 5, -20}, .range = 1});
        }
        return lights;
    }

    static View plainView() {
        return {.projection = glm::perspective(1.f, 1.f, 0.1f, 100.f),
                .viewport = {0, 0, 200, 200}};
    }

    [[nodiscard]] std::size_t gpuBytes() const { return culled_.statistics().gpuBytes; }

private:
    LightFinder finder_;
    gl::Lighting culled_{loader, {.culling = GetParam().culling}};
    gl::Lighting unculled_{loader, {.culling = gl::Culling::None}};
};

TEST_P(Culling, FindsEveryLightForAnyCamera) {
    double found = 0;
    double visited = 0;
    double all = 0;
    for (int seed = 0; seed < 4 * cameraKindCount; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Random random(seed);
        const CullingScene scene = randomScene(random, CameraKind{seed % cameraKindCount});
        for (const LightsFound& point : expectAllLightsFound(scene)) {
            found += point.count;
            visited += point.visited;
            all += static_cast<double>(scene.lights.size());
        }
    }
    EXPECT_GT(found, 200'000);
    EXPECT_LT(visited, all / 4);
}

TEST_P(Culling, VisitsFewLightsOnScreenForAnyCamera) {
    for (int kind = 0; kind < cameraKindCount; ++kind) {
        Random random(kind);
        CullingScene scene{randomView(random, CameraKind{kind}, Vec3(100), 50), {}, {}};
        // Each light is as wide as a twentieth of the view at its depth.
        for (int i = 0; i < 500; ++i) {
            const Vec2 ndc(random.vector(-0.9f, 0.9f));
            const float depth = random.uniform(10, 45);
            const Vec3 position = pointInView(scene.view, ndc, depth);
            const float range =
                glm::distance(position, pointInView(scene.view, ndc + 0.04f, depth));
            scene.lights.add(PointLight{.position = position, .range = range});
            scene.points.push_back(position);
        }
        int found = 0;
        int visited = 0;
        for (const LightsFound& point : expectAllLightsFound(scene)) {
            found += point.count;
            visited += point.visited;
        }
        EXPECT_LT(visited, GetParam().mostVisitsPerLight * found) << "camera " << kind;
    }
}

TEST_P(Culling, LightsAPointAtTheEdgeOfAnOrthographicView) {
    CullingScene scene{{.projection = glm::ortho(-10.f, 10.f, -10.f, 10.f, 0.1f, 100.f),
                        .viewport = {0, 0, 200, 200}},
                       bystanders(),
                       {{8, 0, -2}}};
    scene.lights.add(PointLight{.position = {8, 0, -1}, .range = 2});
    EXPECT_EQ(expectAllLightsFound(scene)[0].count, 1);
}

TEST_P(Culling, KeepsALightAtTheEyeAndANarrowCone) {
    CullingScene scene{plainView(), bystanders(), {{0, 0, -0.5f}, {1, 1, -9}}};
    scene.lights.add(PointLight{.range = 2});
    scene.lights.add(SpotLight{.position = {1, 1, 0}, .range = 10, .cutoff = glm::radians(1.f)});
    const std::vector<LightsFound> found = expectAllLightsFound(scene);
    EXPECT_EQ(found[0].count, 1);
    EXPECT_EQ(found[1].count, 1);
}

TEST_P(Culling, CountsEveryLightOfACrowd) {
    CullingScene scene{plainView(), {}, {{0, 0, -10}, {0, 0, -50}}};
    for (int i = 0; i < 5000; ++i) {
        scene.lights.add(PointLight{.position = {0, 0.5f, -10}, .range = 1});
    }
    const std::vector<LightsFound> found = expectAllLightsFound(scene);
    EXPECT_EQ(found[0].count, 5000);
    EXPECT_EQ(found[1].visited, 0);
}

TEST_P(Culling, StaysRightWhileThePoolGrows) {
    // Large lights, each in a good share of all cells.
    Random random(3);
    CullingScene scene{plainView(), {}, {}};
    for (int i = 0; i < 600; ++i) {
        const Vec3 position =
            pointInView(scene.view, Vec2(random.vector(-1, 1)), random.uniform(1, 40));
        scene.lights.add(PointLight{.position = position, .range = 9});
        scene.points.push_back(position + random.vector(-1, 1));
    }
    const auto visits = [&] {
        int sum = 0;
        for (const LightsFound& point : expectAllLightsFound(scene)) {
            sum += point.visited;
        }
        return sum;
    };
    const int atFirst = visits();
    visits();
    const int grown = visits();
    const std::size_t bytes = gpuBytes();
    if (GetParam().culling == gl::Culling::Automatic) {
        EXPECT_LT(grown, atFirst);
    }
    EXPECT_EQ(visits(), grown);
    EXPECT_EQ(gpuBytes(), bytes);
}

INSTANTIATE_TEST_SUITE_P(, Culling,
                         testing::Values(CullingPath{"Cpu", gl::Culling::Cpu, false, 10},
                                         CullingPath{"Compute", gl::Culling::Automatic, false, 4},
                                         CullingPath{"Depth", gl::Culling::Automatic, true, 3}),
                         testing::PrintToStringParamName());

} // namespace
} // namespace chiaro::test
