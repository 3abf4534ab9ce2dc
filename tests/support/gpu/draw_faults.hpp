#pragma once

#include <glad/gl.h>

#include <set>
#include <string>

namespace chiaro::test {

using Faults = std::set<std::string>;

/// What would be undefined about the blocks and samplers of the program in use, if it drew now or,
/// for `isCompute`, were dispatched.
[[nodiscard]] Faults programFaults(bool isCompute);

/// Likewise about the vertices. `count` is 0 for an indexed draw.
[[nodiscard]] Faults vertexFaults(GLint first, GLsizei count);

} // namespace chiaro::test
