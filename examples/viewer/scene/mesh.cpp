#include "viewer/scene/mesh.hpp"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/hash.hpp>

#include <algorithm>
#include <unordered_map>

namespace viewer {
namespace {

glm::dvec3 unit(glm::dvec3 v) {
    return v == glm::dvec3(0) ? v : glm::normalize(v);
}

/// Weighting faces by this makes a normal independent of how polygons were cut into triangles.
double angleAt(const Mesh& mesh, std::size_t corner) {
    const auto position = [&](std::size_t step) {
        return glm::dvec3(mesh.corner(corner / 3, (corner + step) % 3).position);
    };
    const double cosine =
        glm::dot(unit(position(1) - position(0)), unit(position(2) - position(0)));
    return std::acos(std::clamp(cosine, -1.0, 1.0));
}

struct VertexHash {
    std::size_t operator()(const Vertex& vertex) const {
        return std::hash<glm::mat3>{}({vertex.position, vertex.normal, glm::vec3(vertex.uv)});
    }
};

} // namespace

glm::dvec3 Mesh::areaNormal(std::size_t triangle) const {
    const glm::dvec3 first(corner(triangle, 0).position);
    return glm::cross(glm::dvec3(corner(triangle, 1).position) - first,
                      glm::dvec3(corner(triangle, 2).position) - first);
}

void makeNormals(Mesh& mesh, float crease, std::span<const unsigned> groups) {
    struct Neighbour {
        std::size_t triangle;
        double weight;
    };
    std::vector<glm::dvec3> faces(mesh.triangleCount());
    for (std::size_t triangle = 0; triangle < faces.size(); ++triangle) {
        faces[triangle] = unit(mesh.areaNormal(triangle));
    }
    std::unordered_map<glm::vec3, std::vector<Neighbour>> around;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const Vertex& vertex = mesh.vertices[mesh.indices[corner]];
        if (vertex.normal == glm::vec3(0)) {
            around[vertex.position].push_back({corner / 3, angleAt(mesh, corner)});
        }
    }
    const double leastCosine = std::cos(crease);
    const auto blend = [&](std::size_t a, std::size_t b) {
        return a == b || (groups.empty() ? glm::dot(faces[a], faces[b]) > leastCosine
                                         : groups[a] != 0 && groups[a] == groups[b]);
    };

    Mesh result;
    std::unordered_map<Vertex, std::uint32_t, VertexHash> known;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        Vertex vertex = mesh.vertices[mesh.indices[corner]];
        if (vertex.normal == glm::vec3(0)) {
            glm::dvec3 sum(0);
            for (const auto& [triangle, weight] : around[vertex.position]) {
                sum += blend(corner / 3, triangle) ? faces[triangle] * weight : glm::dvec3(0);
            }
            vertex.normal = unit(sum);
        }
        const auto [entry, isNew] = known.emplace(vertex, result.vertices.size());
        if (isNew) {
            result.vertices.push_back(vertex);
        }
        result.indices.push_back(entry->second);
    }
    mesh = std::move(result);
}

} // namespace viewer
