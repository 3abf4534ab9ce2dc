#pragma once

#include "viewer/options.hpp"

namespace viewer {

/// Does `--out`, `--compare` and the like, with no window or display. Returns the exit status.
[[nodiscard]] int runHeadless(Options options);

} // namespace viewer
