#include "viewer/compare/samples.hpp"

#include <chiaro/camera.hpp>

namespace viewer {

std::vector<Sample> readSamples(Renderer& renderer, const Scene& scene, Settings settings,
                                glm::ivec2 size, std::optional<glm::ivec2> only) {
    const glm::ivec2 corner = only ? glm::ivec2(only->x, size.y - 1 - only->y) : glm::ivec2(0);
    const glm::ivec2 extent = only ? glm::ivec2(1) : size;
    settings.bounce = settings.hasProbes();
    settings.show = Show::Lit;
    settings.wireframe = settings.antialias = settings.blending = false;
    const std::vector<glm::vec4> colors =
        renderer.render(scene, settings, size).read(0, corner, extent);

    std::array<std::vector<glm::vec4>, 8> planes; // the outputs of samples.frag
    const support::Target target(size, std::vector<GLenum>(planes.size(), GL_RGBA32F));
    target.bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    renderer.draw(scene, Pass::Samples, Layer::All);
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        planes[plane] = target.read(static_cast<int>(plane), corner, extent);
    }

    const auto& [positions, normals, identities, bases, speculars, emissions, geometricNormals,
                 facets] = planes;
    const chiaro::Eye eye(renderer.view());
    std::vector<Sample> samples;
    samples.reserve(colors.size());
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const glm::uvec4 identity(identities[i]);
        if (identity.x == 0 || scene.materials[scene.objects.at(identity.x - 1).material].unlit) {
            continue;
        }
        const auto place = static_cast<int>(i);
        samples.push_back(
            {.pixel = {corner.x + place % extent.x, size.y - 1 - corner.y - place / extent.x},
             .object = identity.x - 1,
             .triangle = identity.y << 16U | identity.z,
             .frontFacing = identity.w != 0,
             .surface = {positions[i], normals[i], eye.from(positions[i]), positions[i].w,
                         normals[i].w, geometricNormals[i], facets[i].x, facets[i].y},
             .paint = {bases[i], bases[i].w, speculars[i], speculars[i].w, emissions[i],
                       emissions[i].w},
             .color = colors[i]});
    }
    return samples;
}

} // namespace viewer
