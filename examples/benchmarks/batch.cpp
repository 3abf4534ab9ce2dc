// The CPU's batch `shade` on one thread, beside loops in plain GLM.

#include "benchmarks/stage.hpp"
#include "benchmarks/suite.hpp"
#include "benchmarks/timing.hpp"

#include <glm/gtc/constants.hpp>

namespace bench {
namespace {

/// A point or spot light, prepared as one would for a loop of one's own.
struct PlainLight {
    glm::vec3 position;
    float rangeSquared;
    glm::vec3 axis;
    float cosCutoff;
    glm::vec3 color;
    float perCosine;
};

std::vector<PlainLight> plainLights(const chiaro::LightSet& set) {
    std::vector<PlainLight> lights;
    for (const chiaro::LightId id : set.ids()) {
        const chiaro::Light light = set.get(id);
        if (const auto* spot = std::get_if<chiaro::SpotLight>(&light)) {
            const float outer = std::cos(spot->cutoff);
            lights.push_back({spot->position, spot->range * spot->range, spot->direction, outer,
                              spot->color,
                              1 / (std::cos(spot->cutoff * (1 - spot->penumbra)) - outer)});
        } else {
            const auto& point = std::get<chiaro::PointLight>(light);
            lights.push_back({point.position, point.range * point.range, {}, -1, point.color, 1});
        }
    }
    return lights;
}

template <bool exitsEarly>
glm::vec3 plainLoop(const std::vector<PlainLight>& lights, const chiaro::Material& material,
                    const chiaro::Surface& surface) {
    const float a2 = std::pow(material.roughness, 4.0f);
    const auto root = [a2](float c) { return std::sqrt(a2 + (1 - a2) * c * c); };
    const float nv = std::abs(glm::dot(surface.normal, surface.toEye));
    const float eyeRoot = root(nv);
    const glm::vec3 f0 = glm::mix(glm::vec3(0.04f), material.diffuse, material.metallic);
    const glm::vec3 albedo = material.diffuse * ((1 - material.metallic) * 0.96f);
    glm::vec3 sum(0);
    for (const PlainLight& light : lights) {
        const glm::vec3 offset = light.position - surface.position;
        const float d2 = glm::dot(offset, offset);
        if (exitsEarly && d2 > light.rangeSquared) {
            continue;
        }
        const glm::vec3 l = offset / std::sqrt(d2);
        const float ramp =
            std::clamp((-glm::dot(l, light.axis) - light.cosCutoff) * light.perCosine, 0.0f, 1.0f);
        const float nl = std::max(glm::dot(surface.normal, l), 0.0f);
        if (exitsEarly && (ramp == 0 || nl == 0)) {
            continue;
        }
        const float ratio = d2 / light.rangeSquared;
        const float window = std::max(1 - ratio * ratio, 0.0f) * ramp;
        const glm::vec3 h = glm::normalize(l + surface.toEye);
        const float nh = glm::dot(surface.normal, h);
        const float spread = 1 + (a2 - 1) * nh * nh;
        const float grazing = 1 - glm::dot(surface.toEye, h);
        const float f = grazing * grazing * grazing * grazing * grazing;
        const float lobe = 0.5f * a2 / (spread * spread * (nv * root(nl) + nl * eyeRoot));
        sum += light.color * (window * window * nl / d2) *
               (albedo * (1 - f) + glm::mix(f0, glm::vec3(1), f) * lobe);
    }
    return sum / glm::pi<float>();
}

/// Points as a baker would have them: a grid on the floor of the hall, lit from above.
std::vector<chiaro::Surface> floorPoints(int side) {
    std::vector<chiaro::Surface> surfaces;
    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x) {
            const glm::vec3 position =
                glm::vec3(x, 0, z) * (80.0f / static_cast<float>(side)) - glm::vec3(40, 0, 40);
            surfaces.push_back(chiaro::surface(position, {0, 1, 0}, glm::vec3(0, 5, 0) - position));
        }
    }
    return surfaces;
}

void run(const Settings& settings, Report& report) {
    const chiaro::Material& material = support::hall::material;
    const std::vector<chiaro::Surface> surfaces = floorPoints(1000);
    std::vector<chiaro::Radiance> results(surfaces.size());
    report.table("CPU batch of 1,000,000 points",
                 {"lights", "plain loop ms", "with early exits ms", "Chiaro ms"});
    for (const std::size_t count : settings.lightCounts) {
        const support::hall::Lights lights(count);
        const double batch =
            timeCpu([&] { chiaro::shade(lights.set, material, surfaces, results); }, 3);

        // With many lights the loops take evenly spaced rows only, and their time is scaled up.
        const std::vector<PlainLight> plain = plainLights(lights.set);
        const std::size_t rows = std::clamp<std::size_t>(16'000 / count, 1, 1000);
        const auto pointOf = [rows](std::size_t i) {
            return (2 * (i / 1000) + 1) * 500 / rows * 1000 + i % 1000;
        };
        Image expected(rows * 1000);
        Image actual(expected.size());
        for (std::size_t i = 0; i < actual.size(); ++i) {
            actual[i] = glm::vec4(chiaro::color(material, results[pointOf(i)]), 1);
        }
        const auto time = [&](auto loop) {
            const double taken = timeCpu(
                [&] {
                    for (std::size_t i = 0; i < expected.size(); ++i) {
                        expected[i] = glm::vec4(loop(plain, material, surfaces[pointOf(i)]), 1);
                    }
                },
                3);
            requireSameImage(actual, expected, "the batch");
            return taken * 1000 / static_cast<double>(rows);
        };
        report.row(
            {static_cast<double>(count), time(plainLoop<false>), time(plainLoop<true>), batch});
    }
}

const bool added = addSuite("batch", run);

} // namespace
} // namespace bench
