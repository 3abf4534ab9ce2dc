#pragma once

#include <string_view>

namespace chiaro {

/// A GLSL file that is compiled into the program.
struct Snippet {
    std::string_view name;
    std::string_view text;
};

} // namespace chiaro
