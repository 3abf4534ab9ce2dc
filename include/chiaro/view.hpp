#pragma once

#include <chiaro/vector.hpp>

#include <climits>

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
    static constexpr int unset = INT_MIN;

    Mat4 view{1.0f};       ///< World to view space.
    Mat4 projection{1.0f}; ///< View to clip space.

    /// Left out, lights and shadows are fitted to 1920 by 1080 pixels. An empty one shows nothing.
    Viewport viewport{.width = unset, .height = unset};

    ClipDepth clipDepth = ClipDepth::MinusOneToOne; ///< `ZeroToOne` if `glClipControl` says so.
    Handedness handedness = Handedness::Right;      ///< Read for orthographic projections only.
};

} // namespace chiaro
