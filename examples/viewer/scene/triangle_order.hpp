#pragma once

#include "viewer/scene/mesh.hpp"

namespace viewer {

/// The mesh's indices, with the triangles whose centres are farthest along `away` first.
[[nodiscard]] std::vector<std::uint32_t> farToNear(const Mesh& mesh, glm::vec3 away);

/// Reorders a cut-out's triangles and sets `Mesh::sheetStarts`. The planes that they lie in are
/// dealt to the sheets in turn.
void sortIntoSheets(Mesh& mesh);

} // namespace viewer
