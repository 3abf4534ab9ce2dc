#pragma once

#include "rig.hpp"

#include <iosfwd>

namespace host {

/// What the GPU drew. The last components are the face's number and its square, which show where a
/// multisampled pixel mixes faces.
struct Frame {
    std::vector<chiaro::Vec4> colors;
    std::vector<chiaro::Vec4> positions;
    std::vector<chiaro::Vec4> normals;
};

/// A rig's maps and probes, just after an update.
struct Snapshots {
    explicit Snapshots(const Rig& rig)
        : shadows(rig.shadows.snapshot()), sky(rig.sky.snapshot()), bounce(rig.bounce.snapshot()) {}

    chiaro::ShadowSnapshot shadows;
    chiaro::SkySnapshot sky;
    chiaro::BounceSnapshot bounce;
};

/// Counts of pixels. The CPU reads the GPU's own maps and probes, so it would agree with empty
/// ones; the last three counts show that the callbacks drew the scene.
struct Verdict {
    int compared = 0;
    int wrong = 0;     ///< Unlike the CPU's.
    int inShadow = 0;  ///< Facing the sun and hidden from it, by ray casting.
    int misplaced = 0; ///< Away from any edge, and the shadow map says otherwise than the ray.
    int bounced = 0;   ///< Their indirect light is 10% away from the open sky's.

    [[nodiscard]] bool passed() const {
        return compared > 2000 && wrong == 0 && inShadow > compared / 10 && misplaced == 0 &&
               bounced > compared / 4;
    }
};

enum class Path { Forward, Deferred };

[[nodiscard]] Verdict judge(const Frame& frame, Path path, const Courtyard& scene,
                            const chiaro::View& view, const Snapshots& snapshots);

std::ostream& operator<<(std::ostream& out, const Verdict& verdict);

} // namespace host
