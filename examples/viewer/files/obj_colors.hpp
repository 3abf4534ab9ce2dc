#pragma once

#include <tiny_obj_loader.h>

#include <span>

// OBJ's colours run from 0 to 1, but scanners and scripts also write 0 to 255, or to 65,535.
// A dark colour fits any of these, so the brightest in the file decides.

namespace viewer {

/// Brings the colours of a file's vertices, three numbers each, to 0..1.
void normalizeColors(std::span<double> colors, const std::vector<bool>& hasColor);

/// Likewise those of one library's materials.
void normalizeColors(std::span<tinyobj::material_t> materials);

} // namespace viewer
