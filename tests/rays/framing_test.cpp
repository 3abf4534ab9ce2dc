// Shadows follow what is seen, whatever the camera, its planes, the up axis and the place.

#include "rays/ray_caster.hpp"
#include "support/gpu/shadow_test.hpp"
#include "support/random.hpp"

#include <chiaro/shadows.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

constexpr IVec2 size(640, 360);
constexpr float aspect = 16.f / 9;

enum class Lens { Plain, Telephoto, Infinite, Reversed, LeftHanded, Mirror, Water, Isometric };
constexpr int lensCount = 8;

/// A camera that looks down at the middle of a town, in the town's own space, where y is up.
struct Shot {
    Lens lens;
    float distance;
    Vec3 backward;
    Mat4 toTown;

    [[nodiscard]] float width() const { return lens == Lens::Telephoto ? distance / 8 : distance; }

    [[nodiscard]] View view(float nearest, float farthest) const {
        const Vec3 eye = backward * distance;
        View view{.view = glm::lookAtRH(eye, Vec3(0), {0, 1, 0}),
                  .projection = glm::perspectiveRH_NO(lens == Lens::Telephoto ? 0.12f : 1, aspect,
                                                      nearest, farthest),
                  .viewport = {0, 0, size.x, size.y}};
        if (lens == Lens::Infinite || lens == Lens::Reversed) {
            view.projection[2][2] = lens == Lens::Infinite ? -1 : 0;
            view.projection[3][2] = lens == Lens::Infinite ? -2 * nearest : nearest;
            view.clipDepth = lens == Lens::Infinite ? view.clipDepth : ClipDepth::ZeroToOne;
        } else if (lens == Lens::LeftHanded) {
            view.view = glm::lookAtLH(eye, Vec3(0), {0, 1, 0});
            view.projection = glm::perspectiveLH_NO(1.f, aspect, nearest, farthest);
        } else if (lens == Lens::Mirror) {
            const Vec3 normal = -glm::normalize(backward * Vec3(1, 0, 1) + Vec3(0.2f, 0, 0.2f));
            clipAt(view, {normal, -glm::dot(normal, eye * 0.6f)});
            view.projection = glm::scale(Mat4(1), {-1, 1, 1}) * view.projection;
        } else if (lens == Lens::Water) {
            clipAt(view, {0, -1, 0, 0.9f * eye.y});
        } else if (lens == Lens::Isometric) {
            const float half = distance / 2;
            view.projection = glm::orthoRH_NO(-half * aspect, half * aspect, -half, half,
                                              -farthest / 3, farthest);
        }
        view.view *= toTown;
        return view;
    }

    /// Makes a plane the near one (Lengyel 2005).
    static void clipAt(View& view, Vec4 plane) {
        plane = plane * glm::inverse(view.view);
        const Vec4 corner = glm::inverse(view.projection) * Vec4(glm::sign(Vec2(plane)), 1, 1);
        for (int column = 0; column < 4; ++column) {
            view.projection[column][2] =
                plane[column] * 2 / glm::dot(plane, corner) - view.projection[column][3];
        }
    }
};

class Framing : public ShadowTest {
protected:
    struct Verdict {
        double lost = 0;  ///< The share of truly shadowed pixels that come out lit.
        double acne = 0;  ///< The reverse.
        double texel = 0; ///< The median, in pixels.
    };

    void build(const std::vector<Bounds>& boxes, const Mat4& toWorld = Mat4(1)) {
        Corners corners = cornersOf(boxes);
        for (Vec3& corner : corners) {
            corner = toWorld * Vec4(corner, 1);
        }
        still.set(corners);
        rays.emplace(corners);
    }

    Verdict judge(const View& view, Vec3 toSun, float clearance) {
        gl::Lighting fresh = lighting.secondView();
        update(fresh, view);
        const ViewVolume volume(view);
        Random random(1);
        std::vector<Question> questions;
        std::vector<double> pixelSizes;
        for (int i = 0; i < 3000; ++i) {
            const glm::dvec3 place(random.vector());
            const auto at = [&](double depth) {
                const std::array corners = volume.corners(depth);
                return glm::mix(corners[0], corners[1], place.x) +
                       (corners[2] - corners[0]) * place.y;
            };
            const glm::dvec3 start = at(volume.camera.perspective ? 0 : -3 * volume.diagonal(0));
            const Vec3 ray = glm::normalize(at(1) - at(0));
            const std::optional hit = rays->nearest(start, ray);
            if (!hit || glm::dot(hit->normal, toSun) < 0.2f) {
                continue;
            }
            const glm::dvec4 point(start + glm::dvec3(ray * hit->distance), 1);
            if (glm::dot(volume.planes[4], point) > 0 && glm::dot(volume.planes[5], point) > 0) {
                questions.push_back({point, 0, hit->normal});
                const double depth =
                    glm::dot(glm::dvec3(point) - volume.camera.eye, volume.camera.forward);
                pixelSizes.push_back(volume.diagonal(depth) / glm::length(glm::dvec2(size)));
            }
        }

        const std::vector<Shadow> found = ask(fresh, questions);
        Verdict verdict;
        double dark = 0;
        for (std::size_t i = 0; i < found.size(); ++i) {
            const bool isDark = rays->occluded(
                questions[i].position + questions[i].normal * clearance, toSun, unlimited);
            dark += isDark ? 1 : 0;
            verdict.lost += isDark && found[i].visibility > 0.5f ? 1 : 0;
            verdict.acne += !isDark && found[i].visibility < 0.5f ? 1 : 0;
            pixelSizes[i] = found[i].texelSize > 0 ? found[i].texelSize / pixelSizes[i] : HUGE_VAL;
        }
        EXPECT_GT(dark, 100);
        std::ranges::sort(pixelSizes);
        return {verdict.lost / dark, verdict.acne / (static_cast<double>(found.size()) - dark),
                pixelSizes.at(pixelSizes.size() / 2)};
    }

    std::optional<RayCaster> rays;
};

/// Ground, and slabs that stand on it or hang over it as eaves do.
std::vector<Bounds> townOf(Random& random, float width) {
    std::vector<Bounds> boxes{{Vec3(-1.5f, -0.1f, -1.5f) * width, Vec3(1.5f, 0, 1.5f) * width}};
    while (boxes.size() < 300) {
        const Vec3 low =
            random.vector(-1.4f, 1.3f) * Vec3(1, 0, 1) + Vec3(0, random.oneOf({0.f, 0.08f}), 0);
        const Vec3 sides = random.vector(0.03f, 0.12f);
        boxes.push_back({low * width, (low + sides * Vec3(1, low.y > 0 ? 0.2f : 1, 1)) * width});
    }
    return boxes;
}

TEST_F(Framing, ASunsShadowsAreAsGoodUnderLoosePlanesAsUnderTightOnes) {
    Random random(1);
    const LightId sun = add(DirectionalLight{});
    for (int round = 0; round < 6 * lensCount; ++round) {
        const auto around = [&random](float least, float most) {
            const Vec2 angles{random.uniform(0, 6.28f), random.uniform(least, most)};
            return Vec3(std::cos(angles.x), std::tan(angles.y), std::sin(angles.x)) *
                   std::cos(angles.y);
        };
        const float distance = random.logUniform(5, 300);
        const Vec3 axis = random.oneOf({Vec3(0, 1, 0), Vec3(1, 0, 0), random.direction()});
        const Vec3 place = random.vector(-20, 20) * distance * random.oneOf({0.f, 1.f, 1.f});
        const Mat4 toWorld =
            glm::rotate(glm::translate(Mat4(1), place), glm::half_pi<float>(), axis);
        const Shot shot{static_cast<Lens>(round % lensCount), distance, around(0.4f, 0.9f),
                        glm::inverse(toWorld)};
        build(townOf(random, shot.width()), toWorld);
        const Vec3 toSun = Mat3(toWorld) * around(0.5f, 1);
        lights.set(sun, DirectionalLight{.direction = -toSun});

        const float nearest = random.oneOf({0.01f, 0.1f, 1.f});
        const float farthest = random.oneOf({4000.f, 25000.f, 100000.f});
        const float clearance = 2e-4f * distance;
        const Verdict tight = judge(shot.view(distance / 20, 4 * distance), toSun, clearance);
        const Verdict loose = judge(shot.view(nearest, farthest), toSun, clearance);
        SCOPED_TRACE(testing::Message() << "round " << round);
        for (const Verdict& verdict : {tight, loose}) {
            EXPECT_LT(verdict.lost, 0.06);
            EXPECT_LT(verdict.acne, 0.02);
            EXPECT_LT(verdict.texel, 2);
        }
        EXPECT_LT(loose.lost, tight.lost + 0.04);
    }
}

TEST_F(Framing, ANearYardAndFarHillsAreBothSharp) {
    Random random(2);
    std::vector<Bounds> boxes{{{-3e4f, -10, -3e4f}, {3e4f, 0, 3e4f}}};
    std::vector<Question> feet;
    for (float distance = 2; distance < 2e4f; distance *= 3) {
        const Vec3 foot(random.uniform(-0.5f, 0.5f) * distance, 0, -distance);
        boxes.push_back({foot, foot + Vec3(0.15f, 0.3f, 0.1f) * distance});
        feet.push_back({foot + Vec3(-0.05f, 0, 0.05f) * distance, 0, {0, 1, 0}});
    }
    build(boxes);
    add(DirectionalLight{.direction = {-1, -1, 0}});
    View view = viewFrom({0, 1, 0}, {0, 1, -1}, 1, size, 1);
    view.projection = glm::perspective(1.f, aspect, 0.05f, 25000.f);
    update(view);
    const std::vector<Shadow> found = ask(lighting, feet);
    for (std::size_t i = 0; i < feet.size(); ++i) {
        const float pixel = -feet[i].position.z * 2 * std::tan(0.5f) / size.y;
        EXPECT_EQ(found[i].visibility, 0) << feet[i].position.z;
        EXPECT_LT(found[i].texelSize, 3 * pixel) << feet[i].position.z;
    }
}

TEST_F(Framing, ALampCloseToAWallLeavesTheRoomBehindItDark) {
    build({{{-3, -0.1f, -3}, {3, 0, 3}},
           {{-3, 3, -3}, {3, 3.1f, 3}},
           {{-3, 0, -3.1f}, {3, 3, -3}},
           {{-3.1f, 0, -3}, {-3, 3, 3}},
           {{3, 0, -3}, {3.1f, 3, 3}}});
    const std::vector<Vec3> floor = patchOf({0, 0, -1}, {1, 0, 0}, {0, 0, 1.5f}, 12);
    const LightId lamp = add(PointLight{});
    for (const float range : {unlimited, 5000.f, 200.f}) {
        for (const Vec2 planes : {Vec2(0.3f, 1000), Vec2(1, 1e5f), Vec2(0.01f, 25000)}) {
            View view = viewFrom({0, 1.6f, 2.5f}, {0, 0.5f, -3}, 1, size);
            view.projection = glm::perspective(1.f, aspect, planes.x, planes.y);
            for (const float z : {-3.2f, -2.9f}) {
                lights.set(lamp, PointLight{.position = {0, 1.5f, z}, .range = range});
                update(view);
                EXPECT_EQ(visibility(floor), std::vector(floor.size(), z < -3 ? 0.f : 1.f))
                    << "range " << range << ", near " << planes.x;
            }
        }
    }
}

TEST_F(Framing, ALongEdgeStaysStraightFromCascadeToCascade) {
    constexpr IVec2 screen(1920, 1080);
    const float focalLength = screen.y / 2.f / std::tan(0.5f);
    Random random(3);
    const LightId sun = add(DirectionalLight{});
    for (int round = 0; round < 8; ++round) {
        // The edge of a wall's shadow runs along x = 0.
        const Vec3 direction{-1, -std::tan(random.uniform(0.4f, 1.2f)), random.uniform(-1, 1)};
        const float foot = -2 / direction.y;
        build({{{-500, -1, -500}, {500, 0, 500}}, {{foot, 0, -500}, {foot + 1, 2, 500}}});
        lights.set(sun, DirectionalLight{.direction = direction});
        update(viewFrom({-0.5f, 1.7f, 0}, {0, 0, -12}, 300, screen, 1));

        constexpr int steps = 160; // tenths of a pixel
        std::vector<Question> questions;
        for (float depth = 3; depth < 100; depth *= 1.02f) {
            for (int step = 0; step < steps; ++step) {
                const float pixels = (static_cast<float>(step) + 0.5f - steps / 2.f) / 10;
                questions.push_back({{pixels * depth / focalLength, 0, -depth}, 0, {0, 1, 0}});
            }
        }
        std::vector<float> edges(questions.size() / steps, -steps / 20.f);
        const std::vector<Shadow> found = ask(lighting, questions);
        for (std::size_t i = 0; i < found.size(); ++i) {
            edges[i / steps] += found[i].visibility / 10;
        }
        const auto [least, most] = std::ranges::minmax(edges);
        EXPECT_GT(found.back().map, found.front().map);
        EXPECT_LT(std::max(most, -least), 2) << "pixels off, in round " << round;
    }
}

TEST_F(Framing, ALowSunGetsUnderAWallWithNoThicknessByLessThanTwoTexels) {
    build({{{-50, -1, -50}, {50, 0, 50}}, {{0, 0, -50}, {0, 3, 50}}});
    const LightId sun = add(DirectionalLight{});
    for (const float height : {0.2f, 0.5f}) {
        lights.set(sun, DirectionalLight{.direction = {-1, -height, 0.2f}});
        update(viewFrom({-3, 1.7f, 0}, {0, 0, -8}, 100, size));
        std::vector<Question> foot;
        for (const Vec3 point : patchOf({-0.11f, 0, -12}, {0.1f, 0, 0}, {0, 0, 8}, 40)) {
            foot.push_back({point, 0, {0, 1, 0}});
        }
        const std::vector<Shadow> found = ask(lighting, foot);
        float widest = 0;
        for (std::size_t i = 0; i < foot.size(); ++i) {
            const float texels = -foot[i].position.x / found[i].texelSize;
            widest = std::max(widest, found[i].visibility > 0.25f ? texels : 0);
        }
        EXPECT_LT(widest, 2) << height;
    }
}

TEST_F(Framing, AReceiverThatCastsNothingIsShadowedAllTheSame) {
    build({{{-1, 40, -31}, {1, 41, -29}}, {{-0.2f, 0, -3.2f}, {0.2f, 0.4f, -3}}});
    add(DirectionalLight{.direction = {0, -1, 0}});
    update(viewFrom({0, 1.7f, 0}, {0, 0, -8}, 300, size));
    EXPECT_EQ(visibility({{0.5f, 0, -30}, {1.6f, 0, -30}}), (std::vector{0.f, 1.f}));
}

} // namespace
} // namespace chiaro::test
