#pragma once

#include "viewer/files/disk.hpp"
#include "viewer/scene/sky.hpp"

namespace viewer {

/// Reads a Radiance .hdr file as the light that it records, upright and in sRGB's primaries.
/// Throws `std::runtime_error` with a line that names the file.
[[nodiscard]] Panorama readPanorama(const fs::path& path);

} // namespace viewer
