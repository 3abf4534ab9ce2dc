#include "verdict.hpp"

#include <ostream>

namespace host {

using namespace chiaro;

namespace {

/// The colours that a GPU may give.
struct Range {
    Vec3 least{INFINITY};
    Vec3 most{-INFINITY};

    void add(const Vec3& color, const Vec3& tolerance) {
        least = glm::min(least, color - tolerance);
        most = glm::max(most, color + tolerance);
    }

    [[nodiscard]] bool holds(const Vec3& color) const {
        return glm::clamp(color, least, most) == color;
    }
};

/// `slip` is how far from the surface's position the GPU may have shaded.
bool agrees(const Vec3& gpu, const Surface& surface, float slip, const Courtyard& scene,
            const Snapshots& snapshots) {
    Range range;
    const auto add = [&](const Surface& at, const Vec3& rounding) {
        const Vec3 direct =
            color(scene.material, shade(scene.lights, snapshots.shadows, scene.material, at));
        const Vec3 around = indirect(scene.material, at, snapshots.sky, snapshots.bounce);
        // The tolerances of the tests of PBR and of bounce light, whose texels a GPU blends.
        range.add(direct + around, 1e-3f * direct + 0.01f * around + rounding + 1e-6f);
    };
    add(surface, Vec3(0));
    if (!range.holds(gpu)) {
        const Vec3 rounding =
            shadowRounding(scene.lights, snapshots.shadows, scene.material, surface);
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 step = Bounds{Vec3(-slip), Vec3(slip)}.corner(corner);
            add({surface.position + step, surface.normal, surface.toEye}, rounding);
        }
    }
    return range.holds(gpu);
}

/// The deferred pass finds a position from the depth of a triangle whose corners are snapped to
/// 1/256 of a pixel.
float slipOf(Path path, const Surface& surface, const View& view) {
    const Vec4 clip = view.projection * (view.view * Vec4(surface.position, 1));
    const float pixel = 2 * clip.w / (view.projection[1][1] * float(view.viewport.height));
    const float slant = std::abs(glm::dot(surface.normal, surface.toEye));
    const float rounding = 2.4e-7f * glm::length(surface.position);
    return path == Path::Deferred ? (pixel / 256 + rounding) / slant : 0;
}

/// Whether an edge of the sun's shadow passes within 0.3, which is two or three pixels.
bool isNearAnEdge(const Surface& surface, const Courtyard& scene) {
    const bool hidden = scene.hidesSunFrom(surface.position);
    const Vec3 normal = surface.normal; // along an axis, so its rotations lie in the face
    const Vec3 across = 0.05f * Vec3(normal.y, normal.z, normal.x);
    const Vec3 along = 0.05f * Vec3(normal.z, normal.x, normal.y);
    for (int i = -6; i <= 6; ++i) {
        for (int j = -6; j <= 6; ++j) {
            const Vec3 nearby = surface.position + float(i) * across + float(j) * along;
            if (scene.hidesSunFrom(nearby) != hidden) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Verdict judge(const Frame& frame, Path path, const Courtyard& scene, const View& view,
              const Snapshots& snapshots) {
    const Eye eye(view);
    Verdict verdict;
    for (std::size_t i = 0; i < frame.colors.size(); ++i) {
        const float face = frame.positions[i].w;
        if (face == 0 || std::abs(face * face - frame.normals[i].w) > 0.01f) {
            continue;
        }
        const Vec3 position(frame.positions[i]);
        const Surface surface{position, Vec3(frame.normals[i]), eye.from(position)};
        ++verdict.compared;
        verdict.wrong +=
            !agrees(Vec3(frame.colors[i]), surface, slipOf(path, surface, view), scene, snapshots);
        if (glm::dot(surface.normal, scene.toSun) > 0) {
            const bool hidden = scene.hidesSunFrom(position);
            const Shadow mapped = shadowAt(scene.lights, snapshots.shadows, 0, surface);
            verdict.inShadow += hidden;
            verdict.misplaced +=
                hidden != (mapped.visibility < 0.5f) && !isNearAnEdge(surface, scene);
        }
        const Vec3 open = indirect(scene.material, surface, snapshots.sky);
        const Vec3 bounced = indirect(scene.material, surface, snapshots.sky, snapshots.bounce);
        verdict.bounced += glm::distance(bounced, open) > 0.1f * glm::length(open);
    }
    return verdict;
}

std::ostream& operator<<(std::ostream& out, const Verdict& verdict) {
    return out << verdict.wrong << " of " << verdict.compared << " pixels differ from the CPU; "
               << verdict.inShadow << " in the sun's shadow, " << verdict.misplaced
               << " misplaced; " << verdict.bounced << " changed by bounce light";
}

} // namespace host
