#pragma once

#include "viewer/files/disk.hpp"
#include "viewer/files/progress.hpp"
#include "viewer/scene/scene.hpp"

namespace viewer {

/// A scene as a file has it, which may be with no lights and no camera.
struct FileScene {
    Scene scene{};
    bool hasCamera = false;
};

/// Each throws `std::runtime_error` with one line, which does not name the file.
[[nodiscard]] FileScene readGltf(const fs::path& path, const Progress& progress);
[[nodiscard]] FileScene readObj(const fs::path& path, const Progress& progress);
[[nodiscard]] FileScene readHeightmap(const fs::path& path, const Progress& progress);

} // namespace viewer
