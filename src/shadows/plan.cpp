#include "shadows/plan.hpp"

namespace chiaro::gl::internal {
namespace {

/// No screen asks for more, unless a light's `detail` does.
constexpr float widestMap = 2048;

} // namespace

template <class Visit>
void Plan::forEachGroup(const Visit& visit) {
    for (ShadowView& shadowView : views_) {
        for (SunMaps& sun : shadowView.suns) {
            visit(sun.cascades, true);
        }
    }
    for (ShadowedLight& light : lights_) {
        visit(light.faces, false);
    }
}

const ShadowView* Plan::viewOf(const std::weak_ptr<const char>& key) const {
    const auto found = std::ranges::find(views_.begin() + 1, views_.end(), key.lock(),
                                         [](const ShadowView& view) { return view.key.lock(); });
    return found == views_.end() ? nullptr : &*found;
}

void Plan::invalidate(const Bounds& bounds, Casters casters) {
    forEachGroup([&](auto& group, bool /*isSun*/) {
        for (std::size_t i = 0; group.size > 0 && i < group.maps.size(); ++i) {
            Map& map = group.maps[i];
            if (!group.needed[i] || !map.camera.bounds.overlaps(bounds)) {
                continue;
            }
            if (casters == Casters::Moving) {
                map.patch(bounds);
            } else {
                map.spoil(Map::State::Outdated);
            }
        }
    });
}

void Plan::setOptions(ShadowOptions options) {
    if (options.caching != options_.caching) {
        invalidate(everywhere, Casters::All);
    }
    options_ = std::move(options);
}

std::optional<LightId> Plan::lightNeedingDepths(const ViewVolume& view) const {
    if (!suns_.empty() && sliceView(view, options_.cascades).hasChoice) {
        return lights_[suns_.front()].id;
    }
    const auto lamp = std::ranges::find_if(
        lights_, [&view](const ShadowedLight& light) { return light.pose.isVastFor(view); });
    return lamp == lights_.end() ? std::nullopt : std::optional(lamp->id);
}

std::span<Map* const> Plan::update(const Frame& frame, std::span<const float> seen,
                                   const Resize& resize) {
    views_.erase(std::remove_if(views_.begin() + 1, views_.end(),
                                [](const ShadowView& view) { return view.key.expired(); }),
                 views_.end());
    if (viewOf(frame.key) == nullptr) {
        views_.emplace_back().key = frame.key;
    }
    ShadowView& view = views_[static_cast<std::size_t>(viewOf(frame.key) - views_.data())];
    statistics_ = {.atlasSize = statistics_.atlasSize};

    view.watch(frame.view, options_.cascades, seen);
    views_.front().watch(frame.litRegion);
    for (ShadowView& shadowView : views_) {
        sizeSuns(shadowView);
        shadowView.needs.resize(lights_.size());
    }
    const Extent watched = extentOf(views_);
    for (std::size_t place = 0; place < lights_.size(); ++place) {
        sizeLamp(place, watched);
    }
    allot(resize);

    schedule_.start(options_);
    for (ShadowView& shadowView : views_) {
        schedule_.addSuns(lights_, shadowView,
                          &shadowView == &view || &shadowView == &views_.front());
    }
    schedule_.addLamps(lights_, view, views_.front());
    statistics_.drawnMaps = schedule_.jobs().size();
    statistics_.waitingMaps = schedule_.waitingCount();
    return schedule_.jobs();
}

void Plan::locate(const LightSet& set, const EnabledLights& enabled) {
    for (ShadowedLight& light : lights_) {
        light.index = ShadowedLight::absent;
        light.pose = {};
    }
    enabled.forEachIn(set, [&](LightId id, const ShadowSettings& settings) {
        places_.resize(std::max<std::size_t>(places_.size(), id.slot + 1));
        if (places_[id.slot] == 0) {
            lights_.emplace_back();
            places_[id.slot] = lights_.size();
        }
        ShadowedLight& light = lights_[places_[id.slot] - 1];
        if (light.id != id) {
            light = {};
            light.id = id;
        }
        light.settings = settings;
        light.index = static_cast<int>(set.indexOf(id));
    });
    suns_.clear();
    for (std::size_t place = 0; place < lights_.size(); ++place) {
        ShadowedLight& light = lights_[place];
        if (light.index == ShadowedLight::absent) {
            continue;
        }
        const Light source = set.get(light.id);
        if (const auto* point = std::get_if<PointLight>(&source)) {
            light.pose = LampPose(*point);
        } else if (const auto* spot = std::get_if<SpotLight>(&source)) {
            light.pose = LampPose(*spot);
        } else if (const auto* sun = std::get_if<DirectionalLight>(&source)) {
            light.sunDirection = sun->direction;
            suns_.push_back(place);
        }
    }
}

/// Says which cascades each sun needs for one view, and how large.
void Plan::sizeSuns(ShadowView& shadowView) {
    for (std::size_t i = 0; i < shadowView.suns.size(); ++i) {
        auto& group = shadowView.suns[i].cascades;
        group.needed = i < suns_.size() ? (1U << shadowView.slices.count) - 1 : 0;
        if (group.needed.any()) {
            shadowView.suns[i].light = suns_[i];
            const Viewport& viewport = shadowView.volume->viewport;
            const float side = std::sqrt(static_cast<float>(viewport.width) * viewport.height);
            const float texels = std::min(1.25f * side, widestMap) * shadowView.slices.detail *
                                 lights_[suns_[i]].settings.detail;
            group.wantedSize = mapSizeFor(texels, options_.atlasSize / 2, group.wantedSize);
        }
    }
}

/// Says which faces a lamp needs to serve all views, and how large.
void Plan::sizeLamp(std::size_t place, const Extent& watched) {
    ShadowedLight& lamp = lights_[place];
    const LampPose pose = lamp.pose.aimedAt(watched, lamp.wanted.lamp);
    lamp.faces.needed = 0;
    lamp.faces.wantedSize = 0;
    float nearPlane = unlimited;
    float flatteningPlane = unlimited;
    for (ShadowView& shadowView : views_) {
        auto& [demand, mapSize] = shadowView.needs[place];
        demand = shadowView.volume ? demandOf(pose, *shadowView.volume, demand) : LampDemand{};
        mapSize = mapSizeFor(std::min(demand.texels, widestMap) * lamp.settings.detail,
                             options_.atlasSize / 2, mapSize);
        if (demand.faces.any()) {
            lamp.faces.needed |= demand.faces;
            lamp.faces.wantedSize = std::max(lamp.faces.wantedSize, mapSize);
            nearPlane = std::min(nearPlane, demand.nearPlane);
            flatteningPlane = std::min(flatteningPlane, demand.flatteningPlane);
        }
    }
    nearPlane = std::max(nearPlane, lamp.settings.clearance);
    // Flattening would bring back the casters that the clearance leaves out.
    const bool flattens = flatteningPlane > nearPlane && lamp.settings.clearance == 0;
    lamp.wanted = {.lamp = pose,
                   .nearPlane = flattens ? flatteningPlane : nearPlane,
                   .flattensCasters = flattens,
                   .edge = lamp.settings.edge};
}

/// Shares out the atlas. Maps that are new or have moved are left empty.
void Plan::allot(const Resize& resize) {
    requests_.clear();
    forEachGroup([this](const auto& group, bool isSun) {
        requests_.push_back({group.wantedSize, static_cast<int>(group.needed.count()), isSun});
    });
    std::int64_t texels = shareAtlas(requests_, options_.atlasSize);
    int& side = statistics_.atlasSize;
    int wanted = side > 0 && side <= options_.atlasSize ? side : smallestMap;
    while (std::int64_t{wanted} * wanted < texels) {
        wanted *= 2;
    }
    if (wanted != side) {
        forEachGroup([](auto& group, bool /*isSun*/) { group.maps = {}; });
        side = 0; // as it is left if there is no memory at all
        side = resize(wanted);
        statistics_.outOfMemory = side < wanted;
        texels = side < wanted ? shareAtlas(requests_, side) : texels;
    }
    statistics_.atlasUse = static_cast<float>(static_cast<double>(texels) / side / side);

    tiles_.clear();
    auto request = requests_.begin();
    forEachGroup([&](auto& group, bool /*isSun*/) {
        group.size = group.needed.any() ? request->granted : 0;
        ++request;
        if (group.needed.any() && group.size < group.wantedSize) {
            ++(group.size > 0 ? statistics_.shrunkLights : statistics_.droppedLights);
        }
        for (std::size_t i = 0; i < group.maps.size(); ++i) {
            Map& map = group.maps[i];
            if (const int size = group.needed[i] ? group.size : 0; size != map.tile.size) {
                map.tile = {.size = size};
            }
            if (map.exists()) {
                tiles_.push_back(map.tile);
            }
        }
    });
    packer_.pack(tiles_, side);
    statistics_.maps = tiles_.size();

    auto tile = tiles_.begin();
    forEachGroup([&tile](auto& group, bool /*isSun*/) {
        for (Map& map : group.maps) {
            if (map.exists() && map.tile != *tile++) {
                map.tile = tile[-1];
                map.spoil(Map::State::Empty);
            }
        }
    });
}

} // namespace chiaro::gl::internal
