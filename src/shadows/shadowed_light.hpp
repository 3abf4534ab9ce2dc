#pragma once

#include "shadows/map.hpp"

#include <chiaro/shadows/faces.hpp>

namespace chiaro::gl::internal {

/// A light that has had shadows. It keeps its place in the plan for the next light of its slot.
struct ShadowedLight {
    static constexpr int absent = -1;

    LightId id;
    ShadowSettings settings;
    int index = absent; ///< In the set of the last update.

    Vec3 sunDirection{0};
    LampPose pose; ///< With no range for a sun or an absent light.
    Faces wanted;
    Faces drawn; ///< Lags behind while the budget makes it wait.
    MapGroup<6> faces;
    std::uint64_t lastDrawn = 0;
};

} // namespace chiaro::gl::internal
