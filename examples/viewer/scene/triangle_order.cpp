#include "viewer/scene/triangle_order.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace viewer {
namespace {

/// The mesh's indices in the order of a key for each triangle.
template <class Key>
std::vector<std::uint32_t> sortedBy(const Mesh& mesh, const std::vector<Key>& keys) {
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&keys](std::size_t triangle) { return keys[triangle]; });
    std::vector<std::uint32_t> indices;
    indices.reserve(mesh.indices.size());
    for (const std::size_t triangle : order) {
        const std::uint32_t* corners = &mesh.indices[3 * triangle];
        indices.insert(indices.end(), corners, corners + 3);
    }
    return indices;
}

/// Rounded, so that the triangles of a flat surface agree on it.
std::array<long, 4> planeOf(const Mesh& mesh, std::size_t triangle) {
    const glm::dvec3 area = mesh.areaNormal(triangle);
    if (area == glm::dvec3(0)) {
        return {};
    }
    const glm::dvec3 normal = glm::normalize(area);
    const glm::dvec3 corner(mesh.corner(triangle, 0).position - mesh.bounds.centre());
    const double offset = glm::dot(normal, corner) / mesh.bounds.radius();
    return {std::lround(4 * normal.x), std::lround(4 * normal.y), std::lround(4 * normal.z),
            std::lround(256 * offset)};
}

} // namespace

std::vector<std::uint32_t> farToNear(const Mesh& mesh, glm::vec3 away) {
    std::vector<float> nearness(mesh.triangleCount());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        nearness[i / 3] -= glm::dot(mesh.vertices[mesh.indices[i]].position, away);
    }
    return sortedBy(mesh, nearness);
}

void sortIntoSheets(Mesh& mesh) {
    std::map<std::array<long, 4>, std::size_t> planes;
    std::vector<std::size_t> sheets(mesh.triangleCount());
    decltype(mesh.sheetStarts) counts{};
    for (std::size_t triangle = 0; triangle < sheets.size(); ++triangle) {
        const auto plane = planes.try_emplace(planeOf(mesh, triangle), planes.size()).first;
        sheets[triangle] = plane->second % counts.size();
        ++counts[sheets[triangle]];
    }
    mesh.indices = sortedBy(mesh, sheets);
    std::exclusive_scan(counts.begin(), counts.end(), mesh.sheetStarts.begin(), 0);
}

} // namespace viewer
