#pragma once

#include <glm/glm.hpp>

#include <string>
#include <vector>

namespace bench {

struct Curve {
    std::string name; ///< Plain text with no markup characters.
    std::string color;
    std::vector<glm::dvec2> points; ///< Lights and milliseconds.
};

/// An SVG picture of the curves on logarithmic axes.
[[nodiscard]] std::string plot(const std::vector<Curve>& curves);

} // namespace bench
