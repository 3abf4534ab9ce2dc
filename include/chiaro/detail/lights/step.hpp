#pragma once

#include <chiaro/detail/culling/grid.hpp>
#include <chiaro/detail/lights/rows.hpp>

namespace chiaro::detail {

/// The steps of reading a light, with a set's rows in place of the buffer.
struct LightReader : GridGlsl {
    const LightRows& rows;

    [[nodiscard]] vec4 chiaro_lightRow(int light, int row) const {
        return rows.row(static_cast<std::size_t>(row))[static_cast<std::size_t>(light)];
    }

#include "chiaro/detail/lights/step.glsl"
};

} // namespace chiaro::detail
