#pragma once

#include "viewer/scene/mesh.hpp"

#include <span>

namespace viewer {

/// Gives each corner that lacks a normal the mean of the faces around its position which are within
/// `crease` radians of its own. Where `groups` holds a triangle's smoothing group, that decides
/// instead, and group 0 is flat. Equal vertices are then merged.
void makeNormals(Mesh& mesh, float crease, std::span<const unsigned> groups = {});

} // namespace viewer
