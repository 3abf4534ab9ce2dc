#pragma once

#include "viewer/scene/scene.hpp"

namespace viewer {

/// The first is the default.
[[nodiscard]] std::vector<std::string> builtInNames();

/// As it is at time 0.
[[nodiscard]] Scene builtInScene(const std::string& name);

} // namespace viewer
