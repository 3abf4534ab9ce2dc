#include "viewer/scene/normals.hpp"

#include <algorithm>
#include <bit>

namespace viewer {
namespace {

/// Past this many faces around a point, as at a fine cone's tip, an even sample stands for them.
constexpr std::size_t mostNeighbours = 128;

glm::dvec3 unit(glm::dvec3 v) {
    return v == glm::dvec3(0) ? v : glm::normalize(v);
}

/// A place in `Mesh::indices`.
struct Corner {
    std::array<std::uint32_t, 3> position; ///< As bits, which sort even if they are no number.
    std::uint32_t index;
};

/// Those that share a position come together.
std::vector<Corner> sortedCorners(const Mesh& mesh) {
    std::vector<Corner> corners(mesh.indices.size());
    for (std::uint32_t index = 0; index < corners.size(); ++index) {
        const glm::vec3 position = mesh.vertices[mesh.indices[index]].position + 0.f; // no -0
        corners[index] = {std::bit_cast<decltype(Corner::position)>(position), index};
    }
    std::ranges::stable_sort(corners, {}, &Corner::position);
    return corners;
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

/// Builds the new mesh, one position at a time.
class Smoother {
public:
    Smoother(const Mesh& mesh, float crease, std::span<const unsigned> groups)
        : mesh_(mesh), leastCosine_(std::cos(crease)), groups_(groups) {
        result.indices.resize(mesh.indices.size());
    }

    void add(std::span<const Corner> corners) {
        faces_.clear();
        for (std::size_t i = 0; i < corners.size(); i += corners.size() / mostNeighbours + 1) {
            if (const std::size_t corner = corners[i].index; lacksNormal(corner)) {
                faces_.push_back({corner / 3, faceNormal(corner / 3), angleAt(mesh_, corner)});
            }
        }
        const std::size_t first = result.vertices.size();
        for (const Corner& corner : corners) {
            Vertex vertex = mesh_.vertices[mesh_.indices[corner.index]];
            if (lacksNormal(corner.index)) {
                vertex.normal = normalFor(corner.index / 3);
            }
            result.indices[corner.index] = indexOf(vertex, first);
        }
    }

    Mesh result;

private:
    struct Face {
        std::size_t triangle;
        glm::dvec3 normal;
        double weight;
    };

    [[nodiscard]] bool lacksNormal(std::size_t corner) const {
        return mesh_.vertices[mesh_.indices[corner]].normal == glm::vec3(0);
    }

    [[nodiscard]] glm::dvec3 faceNormal(std::size_t triangle) const {
        return unit(mesh_.areaNormal(triangle));
    }

    [[nodiscard]] glm::dvec3 normalFor(std::size_t triangle) const {
        const glm::dvec3 own = faceNormal(triangle);
        glm::dvec3 sum(0);
        for (const Face& face : faces_) {
            const bool blends = groups_.empty() ? glm::dot(own, face.normal) > leastCosine_
                                                : groups_[triangle] != 0 &&
                                                      groups_[triangle] == groups_[face.triangle];
            sum += blends || face.triangle == triangle ? face.normal * face.weight : glm::dvec3(0);
        }
        return sum == glm::dvec3(0) ? own : unit(sum);
    }

    /// Adds a vertex, unless it is among the latest from `first` on.
    std::uint32_t indexOf(const Vertex& vertex, std::size_t first) {
        std::vector<Vertex>& all = result.vertices;
        const auto recent = std::span(all).last(std::min(all.size() - first, mostNeighbours));
        const auto found = std::ranges::find(recent, vertex);
        const auto index = static_cast<std::uint32_t>(std::to_address(found) - all.data());
        if (found == recent.end()) {
            all.push_back(vertex);
        }
        return index;
    }

    const Mesh& mesh_;
    double leastCosine_;
    std::span<const unsigned> groups_;
    std::vector<Face> faces_; ///< Around the position in hand.
};

} // namespace

void makeNormals(Mesh& mesh, float crease, std::span<const unsigned> groups) {
    const std::vector<Corner> corners = sortedCorners(mesh);
    Smoother smoother(mesh, crease, groups);
    for (auto first = corners.begin(); first != corners.end();) {
        const auto end = std::find_if(first, corners.end(), [&first](const Corner& corner) {
            return corner.position != first->position;
        });
        smoother.add({first, end});
        first = end;
    }
    mesh = std::move(smoother.result);
}

} // namespace viewer
