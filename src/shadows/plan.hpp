#pragma once

#include "frame/part.hpp"
#include "shadows/enabled_lights.hpp"
#include "shadows/schedule.hpp"

namespace chiaro::gl::internal {

inline const Bounds everywhere{Vec3(-1e30f), Vec3(1e30f)};

/// Decides which maps exist and where they lie. Calls no GL.
class Plan {
public:
    /// Gives the atlas a side, or a smaller one if memory is short, and returns that.
    using Resize = std::function<int(int)>;

    /// They must be valid, with an atlas size that the driver allows.
    void setOptions(ShadowOptions options);
    [[nodiscard]] const ShadowOptions& options() const { return options_; }

    void invalidate(const Bounds& bounds, Casters casters);

    /// Reads each shadowed light from the set: the first step of an update.
    void locate(const LightSet& set, const EnabledLights& enabled);

    /// One whose maps depend on the depths that a view sees, if there is any.
    [[nodiscard]] std::optional<LightId> lightNeedingDepths(const ViewVolume& view) const;

    /// The maps to draw, which stay good until the next call that changes the plan.
    [[nodiscard]] std::span<Map* const> update(const Frame& frame, std::span<const float> seen,
                                               const Resize& resize);

    [[nodiscard]] std::span<const ShadowedLight> lights() const { return lights_; }
    [[nodiscard]] const ShadowView& region() const { return views_.front(); }
    [[nodiscard]] const ShadowView* viewOf(const std::weak_ptr<const char>& key) const;
    [[nodiscard]] const ShadowStatistics& statistics() const { return statistics_; }

private:
    template <class Visit>
    void forEachGroup(const Visit& visit);

    void sizeSuns(ShadowView& shadowView);
    void sizeLamp(std::size_t place, const Extent& watched);
    void allot(const Resize& resize);

    ShadowOptions options_;
    std::vector<ShadowedLight> lights_;
    std::vector<std::size_t>
        places_; ///< By `LightId::slot`: among the shadowed lights, plus 1; or 0.
    std::vector<ShadowView> views_{1}; ///< The region, then the views.
    Schedule schedule_;
    ShadowStatistics statistics_{.atlasSize = smallestMap};

    // Working memory.
    std::vector<std::size_t> suns_; ///< Among the shadowed lights.
    std::vector<MapRequest> requests_;
    std::vector<AtlasTile> tiles_;
    AtlasPacker packer_;
};

} // namespace chiaro::gl::internal
