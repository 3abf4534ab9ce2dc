#pragma once

#include "viewer/files/disk.hpp"
#include "viewer/files/progress.hpp"
#include "viewer/scene/scene.hpp"

namespace viewer {

/// Reads an OBJ, glTF, GLB or heightmap PNG. A file with no lights gets ours, and one with no
/// camera is framed for this aspect. Throws `std::runtime_error` with a line that names the file.
[[nodiscard]] Scene openFile(const fs::path& path, float aspect, const Progress& progress);

} // namespace viewer
