#pragma once

#include "viewer/options.hpp"

namespace viewer {

/// Runs the window until it is closed. Throws if the first scene cannot be opened; a later one's
/// error goes to the panel.
void runWindow(const Options& options);

} // namespace viewer
