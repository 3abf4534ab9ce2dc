#pragma once

#include "viewer/scene/bounds.hpp"

#include <cstdint>
#include <vector>

namespace viewer {

struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};  ///< Zero until `makeNormals` where a file has none.
    glm::vec4 tangent{0}; ///< w is the bitangent's sign, or 0 for no tangent.
    glm::vec4 uv{0};      ///< Two sets, xy and zw, with the origin at an image's top left.
    glm::vec4 color{1};

    bool operator==(const Vertex&) const = default;
};

/// Counter-clockwise triangles.
struct Mesh {
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{};
    Bounds bounds{}; ///< Set by `Scene::add`.
    /// Of a cut-out, the first triangle of each sheet. Sheets are dithered differently, so that
    /// those which lie behind one another stop more light than one does.
    std::array<int, 16> sheetStarts{};

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }

    [[nodiscard]] const Vertex& corner(std::size_t triangle, std::size_t which) const {
        return vertices[indices[3 * triangle + which]];
    }

    /// Perpendicular to a triangle and as long as twice its area.
    [[nodiscard]] glm::dvec3 areaNormal(std::size_t triangle) const;
};

} // namespace viewer
