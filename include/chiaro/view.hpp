#pragma once

#include <chiaro/vector.hpp>

namespace chiaro {

/// In pixels, as given to `glViewport`.
struct Viewport {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// The range of z / w between the near and far planes, in either order.
enum class ClipDepth { MinusOneToOne, ZeroToOne };

enum class Handedness {
    Right, ///< The view looks down -z.
    Left,  ///< The view looks down +z.
};

/// A camera. Any projection will do: orthographic, off-axis, infinite, left-handed or reversed.
struct View {
    Mat4 view{1.0f};       ///< World to view space.
    Mat4 projection{1.0f}; ///< View to clip space.
    Viewport viewport{};
    ClipDepth clipDepth = ClipDepth::MinusOneToOne; ///< `ZeroToOne` if `glClipControl` says so.
    Handedness handedness = Handedness::Right;      ///< Read for orthographic projections only.
};

} // namespace chiaro
