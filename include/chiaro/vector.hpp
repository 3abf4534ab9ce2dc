#pragma once

#include <glm/glm.hpp>

namespace chiaro {

/// GLM's tightly packed types. They are `glm::vec3` and so on by default, and keep their size
/// (and convert to and from yours) when GLM is configured to align its vectors.
using Vec2 = glm::vec<2, float, glm::packed_highp>;
using Vec3 = glm::vec<3, float, glm::packed_highp>;
using Vec4 = glm::vec<4, float, glm::packed_highp>;
using IVec2 = glm::vec<2, int, glm::packed_highp>;
using IVec3 = glm::vec<3, int, glm::packed_highp>;
using IVec4 = glm::vec<4, int, glm::packed_highp>;
using Mat3 = glm::mat<3, 3, float, glm::packed_highp>;
using Mat4 = glm::mat<4, 4, float, glm::packed_highp>;

} // namespace chiaro
