#pragma once

#include "viewer/scene/mesh.hpp"

#include <span>

namespace viewer {

/// Cuts a polygon into triangles that are wound as it is, and returns three vertices for each.
/// It may be concave, warped or cross itself; what its outline encloses twice is a hole.
[[nodiscard]] std::vector<Vertex> triangulate(std::span<const Vertex> polygon);

} // namespace viewer
