#pragma once

#include "viewer/explain/pixel.hpp"

#include <iosfwd>

namespace viewer {

/// An explanation laid out to be read, in the window or on a terminal.
struct Table {
    using Cell = std::variant<std::string, glm::vec3>;

    struct Row {
        std::vector<Cell> cells;            ///< One for each column.
        std::optional<std::size_t> light{}; ///< Its index in `LightSet::ids()`.
    };

    std::vector<std::string> heading;
    std::vector<std::string> columns{};
    std::vector<Row> rows{};
    std::vector<std::string> notes{};
};

[[nodiscard]] Table tableOf(const Scene& scene, const PixelExplanation& explanation);

/// The name that the scene gives the light of this index, or else its kind.
[[nodiscard]] std::string lightName(const Scene& scene, std::size_t index);

/// Each channel to so many significant digits.
[[nodiscard]] std::string textOf(glm::vec3 color, int digits);

std::ostream& operator<<(std::ostream& out, const Table& table);

} // namespace viewer
