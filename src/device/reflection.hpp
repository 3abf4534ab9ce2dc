#pragma once

#include "device/api.hpp"

#include <string>
#include <vector>

namespace chiaro::gl::internal {

/// A number, vector or matrix in a block, or an array of them, as the driver lays it out.
struct Variable {
    std::string name{}; ///< The whole path, such as "lamps[2].color".
    GLint type = 0;
    GLint offset = 0;
    GLint count = 0;
    GLint arrayStride = 0;
    GLint matrixStride = 0;
    GLint isRowMajor = 0;
    GLint outerCount = 0; ///< A storage block lists one element of its outermost arrays.
    GLint outerStride = 0;
};

struct ReflectedBlock {
    std::string name{};
    GLint size = 0;
    std::vector<Variable> variables{};
};

/// A linked program's uniform blocks and, from GL 4.3, its storage blocks.
[[nodiscard]] std::vector<ReflectedBlock> reflectBlocks(const Loader& loader, GLuint program);

} // namespace chiaro::gl::internal
