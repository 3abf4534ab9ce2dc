#include "viewer/explain/pixel.hpp"

#include "viewer/compare/cpu_shading.hpp"

#include <algorithm>

namespace viewer {
namespace {

using chiaro::Explanation;
using chiaro::LightExplanation;

/// Of three things, one for each corner.
template <class Whole, class Part>
Part blend(const std::array<Whole, 3>& corners, Part Whole::*part, glm::vec3 weights) {
    return corners[0].*part * weights.x + corners[1].*part * weights.y +
           corners[2].*part * weights.z;
}

/// What a triangle's corners make of a pixel: their blend, painted.
class GouraudBlend {
public:
    GouraudBlend(const chiaro::Material& material, const Paint& paint, glm::vec3 weights)
        : material_(material), paint_(paint), weights_(weights) {}

    [[nodiscard]] Explanation of(std::array<Explanation, 3> corners) const {
        for (Explanation& corner : corners) {
            std::ranges::sort(corner.lights, {}, &LightExplanation::index);
        }
        const auto paintedAs = [&](chiaro::Vec3 chiaro::Radiance::*term,
                                   chiaro::Vec3 Explanation::*line) {
            chiaro::Radiance radiance;
            radiance.*term = blend(corners, line, weights_);
            return painted(radiance, material_, paint_).*term;
        };
        Explanation result{.sceneAmbient =
                               paintedAs(&chiaro::Radiance::ambient, &Explanation::sceneAmbient),
                           .sky = paintedAs(&chiaro::Radiance::indirect, &Explanation::sky),
                           .bounce = paintedAs(&chiaro::Radiance::indirect, &Explanation::bounce),
                           .emission = painted(material_, paint_).emission,
                           .terms = termsOf(corners)};
        result.total = chiaro::color(painted(material_, paint_), result.terms);
        for (std::size_t i = 0; i < corners[0].lights.size(); ++i) {
            result.lights.push_back(
                of({corners[0].lights[i], corners[1].lights[i], corners[2].lights[i]}));
        }
        std::ranges::sort(result.lights, chiaro::listsBefore);
        return result;
    }

private:
    template <class Whole>
    [[nodiscard]] chiaro::Radiance termsOf(const std::array<Whole, 3>& corners) const {
        const std::array terms{corners[0].terms, corners[1].terms, corners[2].terms};
        return painted(interpolate(terms, weights_), material_, paint_);
    }

    [[nodiscard]] LightExplanation of(const std::array<LightExplanation, 3>& corners) const {
        // The corner that comes nearest to being lit gives the reason.
        LightExplanation light = std::ranges::min(corners, {}, &LightExplanation::reason);
        for (const auto factor : {&LightExplanation::falloff, &LightExplanation::cone,
                                  &LightExplanation::cosine, &LightExplanation::visibility}) {
            light.*factor = blend(corners, factor, weights_);
        }
        if (light.distance < chiaro::unlimited) {
            light.distance = blend(corners, &LightExplanation::distance, weights_);
        }
        light.terms = termsOf(corners);
        light.total = chiaro::color({}, light.terms);
        return light;
    }

    chiaro::Material material_;
    Paint paint_;
    glm::vec3 weights_;
};

Explanation explainSample(const Scene& scene, const Snapshot& frame, const Sample& sample) {
    const chiaro::Snapshots snapshots{frame.shadows ? &*frame.shadows : nullptr, &frame.sky,
                                      &frame.bounce};
    const Object& object = scene.objects[sample.object];
    const Material& material = scene.materials[object.material];
    if (object.shading != Shading::Gouraud) {
        return chiaro::explain(scene.lights, painted(material.lit, sample.paint), sample.surface,
                               snapshots);
    }
    const chiaro::Material atCorners = scene.vertexMaterial(material);
    const auto at = [&](std::size_t corner) {
        return chiaro::explain(scene.lights, atCorners,
                               cornerSurface(scene, chiaro::Eye(frame.view), sample, corner),
                               snapshots);
    };
    const glm::vec3 weights = barycentrics(cornersOf(scene, sample), sample.surface.position);
    return GouraudBlend(atCorners, sample.paint, weights).of(std::array{at(0), at(1), at(2)});
}

} // namespace

PixelExplanation explainPixel(Renderer& renderer, const Scene& scene, const Settings& settings,
                              glm::ivec2 size, glm::ivec2 pixel) {
    const std::vector<Sample> samples = readSamples(renderer, scene, settings, size, pixel);
    if (samples.empty()) {
        return {pixel};
    }
    return {pixel, samples[0], explainSample(scene, renderer.snapshot(), samples[0])};
}

} // namespace viewer
