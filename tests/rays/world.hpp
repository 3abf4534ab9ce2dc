#pragma once

#include "support/gpu/triangles.hpp"
#include "viewer/scene/scene.hpp"

namespace chiaro::test {

/// Every triangle of a scene in world space, object by object.
[[nodiscard]] inline Corners cornersOf(const viewer::Scene& scene) {
    Corners corners;
    for (const viewer::Object& object : scene.objects) {
        const viewer::Mesh& mesh = scene.meshes[object.mesh];
        for (const std::uint32_t index : mesh.indices) {
            corners.emplace_back(object.transform * Vec4(mesh.vertices[index].position, 1));
        }
    }
    return corners;
}

} // namespace chiaro::test
