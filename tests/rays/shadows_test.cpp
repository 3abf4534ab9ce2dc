// Hard shadows with the default bias and resolution, against rays cast at the same triangles.

#include "rays/ray_caster.hpp"
#include "rays/world.hpp"
#include "support/data.hpp"
#include "support/gpu/shadow_test.hpp"
#include "support/hall.hpp"
#include "support/random.hpp"
#include "viewer/built_in/built_in.hpp"
#include "viewer/files/open.hpp"

#include <chiaro/shadows.hpp>

#include <iostream>

namespace chiaro::test {
namespace {

class ShadowsAgainstRays : public ShadowTest, public testing::WithParamInterface<float> {
protected:
    void build(Corners corners) {
        for (Vec3& corner : corners) {
            corner *= scale;
        }
        still.set(corners);
        rays_.emplace(corners);
    }

    void addScaled(Light light) {
        std::visit(
            [this](auto& kind) {
                if constexpr (requires { kind.range; }) {
                    kind.position *= scale;
                    kind.range *= kind.range < unlimited ? scale : 1;
                }
            },
            light);
        add(light, {.edge = ShadowEdge::Hard});
    }

    /// Looks at a random choice of the pixels of a 1920x1080 view.
    void compare(Vec3 eye, Vec3 target, float farthest, float field = glm::radians(60.f)) {
        const View view =
            viewFrom(eye * scale, target * scale, farthest * scale, {1920, 1080}, field);
        update(view);
        const std::array corners = ViewVolume(view).corners(double{farthest * scale});
        Random random(1);
        std::vector<Question> samples; // each pixel with each light that it faces and is reached by
        for (int pixel = 0; pixel < pixelCount; ++pixel) {
            const glm::dvec3 place(random.vector());
            const Vec3 ray =
                glm::normalize(glm::mix(corners[0], corners[1], place.x) +
                               (corners[2] - corners[0]) * place.y - glm::dvec3(eye * scale));
            if (const std::optional hit = rays_->nearest(eye * scale, ray)) {
                Question sample{eye * scale + ray * hit->distance, 0,
                                glm::faceforward(hit->normal, ray, hit->normal)};
                LightGrid(lights).forEachLight(
                    sample.position, [&](std::size_t light, const Arrival& arrival) {
                        if (glm::dot(arrival.toLight, sample.normal) > 0) {
                            sample.light = static_cast<int>(light);
                            samples.push_back(sample);
                        }
                    });
            }
        }

        const std::vector<Shadow> found = ask(lighting, samples);
        double dark = 0;
        double nearEdge = 0;
        double wrong = 0;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const Light light =
                lights.get(lights.ids()[static_cast<std::size_t>(samples[i].light)]);
            const bool isDark =
                isShadowed(light, samples[i].position + samples[i].normal * clearance_);
            dark += isDark ? 1 : 0;
            if (hasEdgeNear(light, samples[i], isDark, found[i].texelSize)) {
                ++nearEdge;
            } else if (std::abs(found[i].visibility - (isDark ? 0.f : 1.f)) > 0.1f) {
                ++wrong;
            }
        }
        const auto count = static_cast<double>(samples.size());
        std::cout << count << " samples: " << 100 * dark / count << "% in shadow, "
                  << 100 * nearEdge / count << "% left out, " << 100 * wrong / (count - nearEdge)
                  << "% of the rest wrong\n";
        EXPECT_GT(count, pixelCount / 4);
        EXPECT_GT(dark / count, 0.03);
        EXPECT_LT(nearEdge / count, 0.1);
        EXPECT_LT(wrong / (count - nearEdge), 0.001);
    }

    /// The hall's floor, walls, pillars and crates.
    static Corners hallCorners(bool hasRoof) {
        const auto [low, high] = support::hall::room;
        std::vector<Bounds> boxes{{low, high}};
        for (const support::hall::Box& box : support::hall::boxes()) {
            boxes.push_back({box.low, box.high});
        }
        Corners corners = cornersOf(boxes);
        constexpr std::ptrdiff_t firstOfRoof = 18;
        corners.erase(corners.begin() + firstOfRoof,
                      corners.begin() + firstOfRoof + (hasRoof ? 0 : 6));
        return corners;
    }

    const float scale = GetParam();
    int pixelCount = 20000;

private:
    static Arrival arrivalAt(const Light& light, Vec3 position) {
        return std::visit([position](const auto& kind) { return arrive(kind, position); }, light);
    }

    [[nodiscard]] bool isShadowed(const Light& light, Vec3 position) const {
        const Arrival arrival = arrivalAt(light, position);
        return rays_->occluded(position, arrival.toLight, arrival.distance);
    }

    /// Just off the surface that lies nearest, along the normal, to a point of the sample's plane.
    [[nodiscard]] Vec3 ontoSurface(const Question& sample, Vec3 step) const {
        const Vec3 start = sample.position + step + sample.normal * clearance_;
        Vec3 nearest = start;
        float reach = glm::length(step);
        for (const Vec3 way : {sample.normal, -sample.normal}) {
            if (const std::optional hit = rays_->nearest(start, way);
                hit && hit->distance < reach) {
                reach = hit->distance;
                nearest = start + way * reach + sample.normal * clearance_;
            }
        }
        return nearest;
    }

    /// Tries points of the surface that the light sees one and two texels away.
    [[nodiscard]] bool hasEdgeNear(const Light& light, const Question& sample, bool isDark,
                                   float texelSize) const {
        constexpr int count = 16;
        const Vec3 toLight = arrivalAt(light, sample.position).toLight;
        const Mat3 across = glm::transpose(detail::lightBasis(toLight));
        for (int i = 0; i < count + count / 2; ++i) {
            const float angle =
                static_cast<float>(i < count ? i : 2 * i) * glm::two_pi<float>() / count;
            const Vec3 aside =
                across * Vec3(std::cos(angle), std::sin(angle), 0) * (i < count ? 2.f : 1.f);
            const float rise = -glm::dot(aside, sample.normal) / glm::dot(toLight, sample.normal);
            if (isShadowed(light, ontoSurface(sample, (aside + toLight * rise) * texelSize)) !=
                isDark) {
                return true;
            }
        }
        return false;
    }

    std::optional<RayCaster> rays_;
    const float clearance_ = 5e-5f * scale; ///< Keeps a ray off the triangle that it starts on.
};

TEST_P(ShadowsAgainstRays, HallWithItsLamps) {
    build(hallCorners(true));
    const support::hall::Lights lamps(256);
    for (const LightId id : lamps.set.ids()) {
        addScaled(lamps.set.get(id));
    }
    const support::hall::Pose& pose = support::hall::poses[0];
    compare(pose.eye, pose.eye + 50.f * pose.forward(), pose.depth);
}

TEST_P(ShadowsAgainstRays, HallOpenToTheSun) {
    build(hallCorners(false));
    addScaled(DirectionalLight{.direction = {0.5f, -0.7f, 0.3f}});
    const support::hall::Pose& pose = support::hall::poses[1];
    compare(pose.eye, pose.eye + 50.f * pose.forward(), pose.depth);
}

TEST_P(ShadowsAgainstRays, Terrain) {
    const viewer::Scene land = viewer::builtInScene("terrain");
    build(cornersOf(land));
    addScaled(DirectionalLight{.direction = {1, -0.5f, 0}});
    pixelCount = 150000; // it fills a third of the view, and has one light
    compare(land.camera.position, land.camera.target(), 25, land.camera.verticalField);
}

TEST_P(ShadowsAgainstRays, Sponza) {
    const std::optional path = dataFile("obj/sponza.obj");
    if (!path) {
        GTEST_SKIP() << noData;
    }
    build(cornersOf(viewer::openFile(*path, 1, [](const std::string&, float) {})));
    addScaled(DirectionalLight{.direction = {0.3f, -1, 0.25f}});
    addScaled(PointLight{.position = {2, 3, 0.5f}});
    addScaled(
        SpotLight{.position = {-6, 2, -4}, .range = 25, .direction = {1, 0, 1}, .cutoff = 1.3f});
    addScaled(SpotLight{.position = {-9, 7, 0}, .direction = {1, -0.5f, 0.2f}, .cutoff = 0.6f});
    compare({-11, 2, 0.5f}, {10, 4, -1}, 60);
}

INSTANTIATE_TEST_SUITE_P(Scales, ShadowsAgainstRays, testing::Values(0.01f, 1.f, 1000.f));

} // namespace
} // namespace chiaro::test
