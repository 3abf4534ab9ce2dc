#pragma once

#include "viewer/files/progress.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace viewer {

struct ObjText {
    std::string statements;
    std::vector<std::string> libraries; ///< What follows each `mtllib`.
    /// The corners of each `f`, which tinyobjloader counts in a byte.
    std::vector<std::size_t> faceSizes;
    /// For each `v`, whether it has a colour. tinyobjloader gives the others a white of 1.
    std::vector<bool> hasColor;
};

/// Readies an OBJ or MTL file for tinyobjloader, which knows one spelling of each keyword, cuts
/// names at a space, knows no continued lines and reads a bad or missing number as 0. Throws,
/// naming the line, at such a number.
[[nodiscard]] ObjText tidyObjText(std::string_view text, const Progress& progress);

/// A material's name in tidied text, as its file spells it.
[[nodiscard]] std::string originalName(std::string name);

} // namespace viewer
