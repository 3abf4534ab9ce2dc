#pragma once

#include "map.hpp"
#include "part.hpp"
#include "roster.hpp"

#include <chiaro/gl/shadows.hpp>
#include <chiaro/shadows/cascades.hpp>
#include <chiaro/shadows/faces.hpp>

namespace chiaro::gl::internal {

/// A light that has had shadows. It keeps its place in the plan for the next light of its slot.
struct ShadowedLight {
    static constexpr int absent = -1;

    LightId id;
    ShadowSettings settings;
    int index = absent; ///< In the set of the last update.

    LampPose pose;       ///< With no range for a sun or an absent light.
    float nearPlane = 0; ///< That its views ask for, which tells the scale of the scene.
    Faces wanted;
    Faces drawn; ///< Lags behind while the budget makes it wait.
    MapGroup faces;
    std::uint64_t lastDrawn = 0;
};

/// A sun's maps for one audience.
struct SunMaps {
    std::size_t light = 0; ///< Among the shadowed ones.
    Cascades fit;
    MapGroup cascades;
};

/// Whoever needs shadows somewhere: a view, or the region that bounce light is gathered in.
struct Audience {
    struct Need {
        LampDemand demand;
        int mapSize = 0;
    };

    void watch(const View& view, const CascadeOptions& cascades);

    std::weak_ptr<const char> key;
    std::optional<ViewVolume> volume; ///< None while it shows nothing.
    Extent extent;
    ViewSlices slices;
    std::array<SunMaps, Shadows::mostDirectionalLights> suns;
    std::vector<Need> needs; ///< Of each shadowed light.
};

/// Decides which maps exist, where they lie and which are to be drawn. Calls no GL.
class Plan {
public:
    /// They must be valid, with an atlas size that the driver allows.
    void setOptions(ShadowOptions options);
    [[nodiscard]] const ShadowOptions& options() const { return options_; }

    void invalidate(const Bounds& bounds, Casters casters);
    void invalidate();

    /// The maps to draw, which stay good until the next call that changes the plan.
    [[nodiscard]] std::span<Map* const> update(const Frame& frame, const Roster& roster,
                                               const std::optional<Bounds>& region);

    [[nodiscard]] std::span<const ShadowedLight> lights() const { return lights_; }
    [[nodiscard]] const Audience& region() const { return audiences_.front(); }
    [[nodiscard]] const Audience* audienceOf(const std::weak_ptr<const char>& key) const;
    [[nodiscard]] const ShadowStatistics& statistics() const { return statistics_; }

private:
    template <class Visit>
    void forEachGroup(const Visit& visit);

    void locate(const LightSet& set, const Roster& roster);
    void surveySuns(Audience& audience);
    void surveyLamp(std::size_t place, const Extent& watched);
    void allot();
    void scheduleSuns(Audience& audience, bool isWatching);
    void scheduleLamps(const Audience& view);
    void schedule(ShadowedLight& lamp, std::bitset<6> faces);

    struct Sun {
        std::size_t light;
        Vec3 direction;
    };

    ShadowOptions options_;
    std::vector<ShadowedLight> lights_;
    std::vector<std::size_t>
        places_; ///< By `LightId::slot`: among the shadowed lights, plus 1; or 0.
    std::vector<Audience> audiences_{1}; ///< The region, then the views.
    std::uint64_t updateCount_ = 0;
    ShadowStatistics statistics_{.atlasSize = smallestMap};

    // Working memory.
    std::vector<Sun> suns_;
    std::vector<MapRequest> requests_;
    std::vector<AtlasTile> tiles_;
    AtlasPacker packer_;
    std::vector<std::pair<ShadowedLight*, std::bitset<6>>> outdated_;
    std::vector<Map*> jobs_;
};

} // namespace chiaro::gl::internal
