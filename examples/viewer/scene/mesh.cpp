#include "viewer/scene/mesh.hpp"

namespace viewer {

glm::dvec3 Mesh::areaNormal(std::size_t triangle) const {
    const glm::dvec3 first(corner(triangle, 0).position);
    return glm::cross(glm::dvec3(corner(triangle, 1).position) - first,
                      glm::dvec3(corner(triangle, 2).position) - first);
}

} // namespace viewer
