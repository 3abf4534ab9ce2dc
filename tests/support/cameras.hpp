#pragma once

#include "support/random.hpp"

#include <chiaro/view.hpp>

namespace chiaro::test {

enum class CameraKind {
    Perspective,
    Wide,
    Telephoto,
    OffAxis,
    Infinite,
    ReversedInfinite,
    LeftHanded,
    FlippedY,
    ObliqueNearPlane,
    ScaledView,
    Orthographic,
    LeftHandedOrthographic,
    ReversedOrthographic,
    ObliqueOrthographic,
};

inline constexpr int cameraKindCount = static_cast<int>(CameraKind::ObliqueOrthographic) + 1;

/// A camera at `eye` that looks any way and sees at least as far as `reach`, with a viewport of an
/// odd size within 200 by 200 pixels.
View randomView(Random& random, CameraKind kind, Vec3 eye, float reach);

/// The point that a view shows at `ndc`, at this distance along its axis.
Vec3 pointInView(const View& view, Vec2 ndc, float depth);

} // namespace chiaro::test
