#pragma once

#include "viewer/render/settings.hpp"

namespace viewer {

/// What the panel shows and changes.
struct Workspace {
    Scene scene;
    Settings settings;
    Camera home; ///< The scene's camera as it was opened.
    bool playing = true;
    float time = 0;
    std::size_t chosenLight = 0; ///< In `scene.namedLights`.
    std::size_t chosenMaterial = 0;
    std::string error{};
    std::string verdict{};                    ///< Of the comparison behind the difference view.
    std::optional<std::string> wantedScene{}; ///< A built-in one to open next.
};

} // namespace viewer
