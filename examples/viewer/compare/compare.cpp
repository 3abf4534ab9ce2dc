#include "viewer/compare/compare.hpp"

#include "support/likeness.hpp"
#include "viewer/compare/cpu_shading.hpp"

#include <chiaro/flat.hpp>

#include <algorithm>
#include <iomanip>
#include <ostream>

namespace viewer {
namespace {

/// Differences in pixels darker than this are measured against it.
constexpr float darkest = 0.01f;

/// A few units in a float's last place: what one side may round differently from the other.
constexpr float rounding = 1e-6f;

/// In tolerances: so that a few pixels on edges cannot outweigh the rest.
constexpr float mostBiasOfOne = 32;

/// About 1 degree. Derivatives give a face's normal to far better than this.
constexpr float flatNormalTolerance = 0.02f;

float toleranceAt(const Scene& scene, const Sample& sample) {
    const chiaro::Material& material = scene.materials[scene.objects[sample.object].material].lit;
    return material.model == chiaro::Model::Pbr ? 1e-3f
                                                : std::max(1e-4f, 5e-7f * material.shininess);
}

float brightest(glm::vec3 color) {
    return std::max({color.r, color.g, color.b});
}

float difference(glm::vec3 gpu, glm::vec3 cpu) {
    return std::isfinite(glm::dot(gpu + cpu, glm::vec3(1)))
               ? brightest(glm::abs(gpu - cpu)) / std::max(brightest(cpu), darkest)
               : INFINITY;
}

/// For each sample, the colour nearest to the GPU's among those that rounding its surface gives.
std::vector<glm::vec3> nearestByRounding(const Scene& scene, const Snapshot& frame,
                                         std::span<const Sample> samples) {
    std::vector<Bounds> ranges(samples.size());
    const auto widen = [&](const Nudge& nudge) {
        const std::vector<glm::vec3> colors = shadeOnCpu(scene, frame, samples, nudge);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            ranges[i].add(colors[i]);
        }
    };
    widen({.shadows = -1});
    widen({.shadows = 1});
    for (const glm::vec3 step : Bounds{glm::vec3(-rounding), glm::vec3(rounding)}.corners()) {
        for (const float sign : {-1.0f, 1.0f}) {
            widen({.position = step, .indirect = sign});
            widen({.position = step / 4.0f, .indirect = sign}); // for a crest between the two
            widen({.normal = step, .indirect = sign});
        }
    }
    std::vector<glm::vec3> nearest;
    nearest.reserve(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        nearest.push_back(glm::clamp(samples[i].color, ranges[i].least, ranges[i].most));
    }
    return nearest;
}

bool hasWrongFlatNormal(const Scene& scene, const Sample& sample) {
    if (scene.objects[sample.object].shading != Shading::Flat) {
        return false;
    }
    const auto [a, b, c] = cornersOf(scene, sample);
    const glm::vec3 own = chiaro::flatNormal(a, b, c, sample.surface.toEye);
    const bool isEdgeOn = glm::dot(own, sample.surface.toEye) < flatNormalTolerance;
    return !isEdgeOn && !(glm::distance(own, sample.surface.normal) < flatNormalTolerance);
}

} // namespace

Comparison compare(const Scene& scene, const Snapshot& frame, std::span<const Sample> samples) {
    if (samples.empty()) {
        throw std::runtime_error("no lit surface is in view, so there is nothing to compare");
    }
    const bool deferred = frame.settings.path == Path::Deferred;
    Comparison result{.pixels = samples.size(),
                      .allowed = deferred ? samples.size() / support::Likeness::oneIn : 0,
                      .shares = std::vector<float>(samples.size())};
    const float gain = std::exp2(frame.settings.exposure);
    const auto agrees = [&](std::size_t i, glm::vec3 cpu) {
        const Sample& sample = samples[i];
        result.shares[i] = deferred ? support::displayedDifference(gain * sample.color, gain * cpu)
                                    : difference(sample.color, cpu) / toleranceAt(scene, sample);
        return result.shares[i] <= 1;
    };
    const auto record = [](Comparison::Worst& worst, const Sample& sample, glm::vec3 cpu) {
        if (const float found = difference(sample.color, cpu); found > worst.difference) {
            worst = {found, sample.pixel};
        }
    };

    std::vector<std::size_t> doubtfulIndices;
    std::vector<Sample> doubtful;
    const std::vector<glm::vec3> colors = shadeOnCpu(scene, frame, samples);
    double bias = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        record(result.raw, samples[i], colors[i]);
        const bool isClose = agrees(i, colors[i]);
        bias += std::copysign(std::min(result.shares[i], mostBiasOfOne),
                              glm::dot(samples[i].color - colors[i], glm::vec3(1)));
        if (isClose) {
            record(result.beyondRounding, samples[i], colors[i]);
        } else {
            doubtful.push_back(samples[i]);
            doubtfulIndices.push_back(i);
        }
        result.wrongFlatNormals += hasWrongFlatNormal(scene, samples[i]) ? 1 : 0;
    }
    result.bias = static_cast<float>(bias / static_cast<double>(samples.size()));
    const std::vector<glm::vec3> nearest = nearestByRounding(scene, frame, doubtful);
    for (std::size_t i = 0; i < doubtful.size(); ++i) {
        record(result.beyondRounding, doubtful[i], nearest[i]);
        const bool isExcused = agrees(doubtfulIndices[i], nearest[i]);
        const bool isFar = difference(doubtful[i].color, colors[doubtfulIndices[i]]) > 1e-3f;
        ++(isExcused ? result.excused : result.pastTolerance);
        result.farExcused += isExcused && isFar ? 1 : 0;
    }
    return result;
}

std::ostream& operator<<(std::ostream& out, const Comparison& comparison) {
    const auto& [difference, pixel] = comparison.raw;
    out << std::setprecision(2) << "GPU against CPU over " << comparison.pixels
        << " pixels: largest difference " << difference << " at " << pixel.x << ',' << pixel.y
        << ", bias " << comparison.bias << " tolerances; ";
    if (comparison.excused > 0) {
        out << comparison.excused << " excused for rounding (" << comparison.farExcused
            << " by over 0.001), which leaves " << comparison.beyondRounding.difference << "; ";
    }
    if (comparison.passed()) {
        out << "within tolerance";
        return comparison.pastTolerance == 0 ? out
                                             : out << " but for " << comparison.pastTolerance
                                                   << ", where the G-buffer allows "
                                                   << comparison.allowed;
    }
    out << comparison.pastTolerance << " past tolerance";
    if (const glm::ivec2 worst = comparison.beyondRounding.pixel; comparison.pastTolerance > 0) {
        out << ", worst at " << worst.x << ',' << worst.y;
    }
    out << (comparison.excusesTooMany() ? ", too many excused" : "")
        << (comparison.isBiased() ? ", biased" : "");
    if (comparison.wrongFlatNormals > 0) {
        out << ", " << comparison.wrongFlatNormals << " with a wrong flat normal";
    }
    return out;
}

} // namespace viewer
