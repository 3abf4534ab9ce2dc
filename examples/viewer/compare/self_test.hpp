#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace viewer {

/// Command lines that between them use every shading, model and feature.
[[nodiscard]] std::vector<std::string> selfTestCases();

/// Describes the build and the driver, then runs `--compare` with each case's options, whatever
/// becomes of the others. Makes a context of its own. Returns whether all have passed.
[[nodiscard]] bool selfTest(const std::vector<std::string>& cases, std::ostream& out);

} // namespace viewer
