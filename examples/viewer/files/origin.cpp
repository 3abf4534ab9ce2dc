#include "viewer/files/origin.hpp"

#include "viewer/scene/bounds.hpp"

namespace viewer {

void OriginFinder::add(glm::dvec3 point) {
    requireInReach(point);
    least_ = glm::min(least_, point);
    most_ = glm::max(most_, point);
}

glm::dvec3 OriginFinder::origin() const {
    constexpr double farInSizes = 8; // costs three of a float's 24 bits
    const glm::dvec3 centre = (least_ + most_) / 2.0;
    const double size = glm::distance(least_, most_);
    if (!std::isnormal(size) || glm::length(centre) <= farInSizes * size) {
        return glm::dvec3(0);
    }
    // A multiple of a power of two can be taken from a float, and added again, with no rounding.
    const double step = std::exp2(std::floor(std::log2(size)));
    return glm::round(centre / step) * step;
}

} // namespace viewer
