#include "viewer/compare/cpu_shading.hpp"

#include "support/parallel.hpp"

#include <chiaro/camera.hpp>
#include <chiaro/gouraud.hpp>
#include <chiaro/scene.hpp>
#include <chiaro/surface.hpp>

namespace viewer {
namespace {

glm::vec3 nudged(glm::vec3 position, const Nudge& nudge) {
    return position + nudge.position * glm::length(position);
}

chiaro::Surface nudged(chiaro::Surface surface, const Nudge& nudge) {
    surface.position = nudged(surface.position, nudge);
    if (nudge.normal != glm::vec3(0) && surface.normal != glm::vec3(0)) {
        surface.normal = glm::normalize(surface.normal + nudge.normal);
    }
    if (surface.geometricNormal != glm::vec3(0)) {
        surface.geometricNormal += nudge.normal;
    }
    return surface;
}

/// A GPU filters with weights of 8 bits, which is as if the lookup had moved by a small part of a
/// texel: far more than a float's rounding.
chiaro::BounceSnapshot nudged(chiaro::BounceSnapshot bounce, const Nudge& nudge) {
    constexpr float inVoxels = 10000;
    bounce.data.firstBlock += glm::vec4(inVoxels * nudge.position, 0) * bounce.data.texel;
    return bounce;
}

/// Likewise for the direction of a lookup, and for the half floats that it blends.
glm::vec3 indirectAt(const chiaro::SkySnapshot& sky, const chiaro::BounceSnapshot& bounce,
                     const chiaro::Material& material, const chiaro::Surface& surface,
                     const Nudge& nudge) {
    constexpr float coarser = 2000;
    constexpr float halfFloatRounding = 2e-3f; // of a square root, squared
    return chiaro::indirect(material, nudged(surface, {.normal = coarser * nudge.normal}), sky,
                            bounce) *
           (1 + nudge.indirect * halfFloatRounding);
}

std::vector<glm::vec3> shadeBatch(const Scene& scene, const Snapshot& frame,
                                  const chiaro::BounceSnapshot& bounce,
                                  std::span<const Sample> samples, const Nudge& nudge) {
    const chiaro::Eye eye(frame.view);

    // One point to shade for each sample, or three under Gouraud shading.
    std::vector<chiaro::Material> materials;
    std::vector<chiaro::Surface> surfaces;
    materials.reserve(samples.size());
    surfaces.reserve(samples.size());
    for (const Sample& sample : samples) {
        const Object& object = scene.objects[sample.object];
        const Material& material = scene.materials[object.material];
        if (object.shading == Shading::Gouraud) {
            materials.insert(materials.end(), 3, scene.vertexMaterial(material));
            for (std::size_t corner = 0; corner < 3; ++corner) {
                surfaces.push_back(nudged(cornerSurface(scene, eye, sample, corner), nudge));
            }
        } else {
            materials.push_back(painted(material.lit, sample.paint));
            surfaces.push_back(nudged(sample.surface, nudge));
        }
    }
    std::vector<chiaro::Radiance> radiances(surfaces.size());
    if (frame.shadows) {
        chiaro::shade(scene.lights, *frame.shadows, materials, surfaces, radiances);
        for (std::size_t i = 0; nudge.shadows != 0 && i < surfaces.size(); ++i) {
            radiances[i].diffuse +=
                nudge.shadows *
                chiaro::shadowRounding(scene.lights, *frame.shadows, materials[i], surfaces[i]);
        }
    } else {
        chiaro::shade(scene.lights, materials, surfaces, radiances);
    }
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        radiances[i].indirect = indirectAt(frame.sky, bounce, materials[i], surfaces[i], nudge);
    }

    std::vector<glm::vec3> colors;
    std::size_t next = 0;
    for (const Sample& sample : samples) {
        const chiaro::Material& material = materials[next];
        if (scene.objects[sample.object].shading == Shading::Gouraud) {
            // A rasteriser evaluates planes from the viewport's corner, so it rounds as if the
            // pixel had moved by a share of the viewport.
            const glm::vec3 slip =
                nudge.position * sample.surface.pixelSize *
                static_cast<float>(frame.view.viewport.width + frame.view.viewport.height);
            const glm::vec3 weights = barycentrics(cornersOf(scene, sample),
                                                   nudged(sample.surface.position, nudge) + slip);
            const chiaro::Radiance blended =
                interpolate(std::span(radiances).subspan(next).first<3>(), weights);
            colors.push_back(chiaro::color(painted(material, sample.paint),
                                           painted(blended, material, sample.paint)));
            next += 3;
        } else {
            colors.push_back(chiaro::color(material, radiances[next++]));
        }
    }
    return colors;
}

} // namespace

std::array<glm::vec3, 3> cornersOf(const Scene& scene, const Sample& sample) {
    const Object& object = scene.objects[sample.object];
    const auto corner = [&](std::size_t which) {
        const Vertex& vertex = scene.meshes[object.mesh].corner(sample.triangle, which);
        return glm::vec3(object.transform * glm::vec4(vertex.position, 1));
    };
    return {corner(0), corner(1), corner(2)};
}

chiaro::Surface cornerSurface(const Scene& scene, const chiaro::Eye& eye, const Sample& sample,
                              std::size_t corner) {
    const Object& object = scene.objects[sample.object];
    const Vertex& vertex = scene.meshes[object.mesh].corner(sample.triangle, corner);
    const glm::vec3 position = cornersOf(scene, sample)[corner];
    return chiaro::side(chiaro::surface(position,
                                        chiaro::normalMatrix(object.transform) * vertex.normal,
                                        eye.from(position)),
                        sample.frontFacing);
}

glm::vec3 barycentrics(const std::array<glm::vec3, 3>& corners, glm::dvec3 point) {
    const glm::dvec3 a = glm::dvec3(corners[0]) - point;
    const glm::dvec3 b = glm::dvec3(corners[1]) - point;
    const glm::dvec3 c = glm::dvec3(corners[2]) - point;
    const glm::dvec3 normal = glm::cross(b - a, c - a);
    return normal * glm::dmat3(glm::cross(b, c), glm::cross(c, a), glm::cross(a, b)) /
           glm::dot(normal, normal);
}

chiaro::Radiance interpolate(std::span<const chiaro::Radiance, 3> corners, glm::vec3 weights) {
    const auto blend = [&](chiaro::Vec3 chiaro::Radiance::*term) {
        return chiaro::interpolate(corners[0].*term, corners[1].*term, corners[2].*term, weights);
    };
    return {blend(&chiaro::Radiance::ambient), blend(&chiaro::Radiance::diffuse),
            blend(&chiaro::Radiance::specular), blend(&chiaro::Radiance::transmission),
            blend(&chiaro::Radiance::indirect)};
}

std::vector<glm::vec3> shadeOnCpu(const Scene& scene, const Snapshot& frame,
                                  std::span<const Sample> samples, const Nudge& nudge) {
    const chiaro::BounceSnapshot bounce = nudged(frame.bounce, nudge);
    constexpr std::size_t batchSize = 4096; // bounds the memory for materials
    std::vector<glm::vec3> colors(samples.size());
    support::inParallel((samples.size() + batchSize - 1) / batchSize, [&](std::size_t index) {
        const std::size_t first = index * batchSize;
        const auto batch = samples.subspan(first, std::min(batchSize, samples.size() - first));
        std::ranges::copy(shadeBatch(scene, frame, bounce, batch, nudge), &colors[first]);
    });
    return colors;
}

} // namespace viewer
