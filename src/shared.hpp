#pragma once

#include "light_buffer.hpp"

#include <chiaro/bounds.hpp>
#include <chiaro/gl/lighting.hpp>

#include <array>
#include <memory>
#include <optional>

namespace chiaro::gl::internal {

class Compute;
class Part;

/// The optional parts, in the order in which they update.
enum class Feature { Shadows, Sky, Bounce };

/// What the views of one context have in common.
struct Shared {
    Shared(const Loader& loader, const Options& wanted);

    Gl gl;
    Options options;                  ///< Checked, and with the culling decided.
    std::shared_ptr<Compute> compute; ///< Null unless the culling uses it.
    std::unique_ptr<LightBuffer> lights;
    std::array<Part*, 3> parts{}; ///< By `Feature`; null where it is off.

    /// Where shadows must hold whether a view sees it or not, because light bounces from there.
    std::optional<Bounds> litRegion;
    std::weak_ptr<const Vec3> boundEye; ///< Of the view that `bind` was last called on.
    std::uint64_t skyRevision = 0;      ///< Grows with every change to any sky.
};

/// Lets the parts at a `Lighting`'s private side.
struct Access {
    [[nodiscard]] static const std::shared_ptr<Shared>& shared(const Lighting& lighting);
};

} // namespace chiaro::gl::internal
