#pragma once

#include <glm/glm.hpp>

#include <string_view>

namespace viewer {

struct RadianceHeader {
    glm::mat3 toLight{1}; ///< From a stored colour to linear sRGB, with any exposure undone.
    glm::ivec2 size{0};
    int scanAxis = 0;           ///< 0 if scanlines are rows, and 1 if they are columns.
    glm::bvec2 reversed{false}; ///< Whether they run from the right, and from the bottom.
};

/// Takes the header and the resolution line off `bytes`. Throws, naming it, at what we cannot read.
[[nodiscard]] RadianceHeader takeRadianceHeader(std::string_view& bytes);

} // namespace viewer
