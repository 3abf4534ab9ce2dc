#pragma once

#include "viewer/files/disk.hpp"
#include "viewer/files/progress.hpp"
#include "viewer/render/settings.hpp"

namespace viewer {

/// What the command line asks for.
struct Options {
    fs::path file; ///< Empty for a built-in scene.
    std::string scene;
    fs::path out;
    fs::path sky;
    bool compare = false;
    bool selfTest = false;
    std::optional<glm::ivec2> explain; ///< A pixel, from the top left.
    glm::ivec2 size{1280, 720};
    std::optional<Shading> shading;
    std::optional<chiaro::Model> model;
    std::optional<int> lightCount;
    std::optional<Camera> camera;
    glm::dvec3 cameraOrigin{0}; ///< In the file's coordinates: what `camera` is measured from.
    float time = 0;
    Settings settings;
    bool exposureIsGiven = false;

    [[nodiscard]] bool needsWindow() const {
        return out.empty() && !compare && !explain && !selfTest;
    }
};

inline constexpr int mostLights = 1'000'000;

/// Returns nothing once it has printed the help or the version. Throws for a bad option.
[[nodiscard]] std::optional<Options> parseOptions(int argc, const char* const* argv);

/// The file or built-in scene that the options name, with their overrides.
[[nodiscard]] Scene sceneFor(const Options& options, const Progress& progress);

} // namespace viewer
