#pragma once

#include <glm/glm.hpp>

#include <cfloat>

namespace viewer {

/// Finds where to measure some points from, so that floats can hold them. At a survey coordinate
/// such as 5,412,345.6, floats are half a metre apart.
class OriginFinder {
public:
    /// Throws for a point that is beyond the viewer's limit.
    void add(glm::dvec3 point);

    /// Zero, unless the points are far from there for their size.
    [[nodiscard]] glm::dvec3 origin() const;

private:
    glm::dvec3 least_{DBL_MAX};
    glm::dvec3 most_{-DBL_MAX};
};

} // namespace viewer
