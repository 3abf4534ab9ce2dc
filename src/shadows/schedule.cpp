#include "shadows/schedule.hpp"

namespace chiaro::gl::internal {

void Schedule::start(const ShadowOptions& options) {
    caching_ = options.caching;
    budget_ = options.budget;
    ++updateCount_;
    waitingCount_ = 0;
    jobs_.clear();
}

void Schedule::addSuns(std::span<const ShadowedLight> lights, ShadowView& shadowView,
                       bool isWatching) {
    for (SunMaps& sun : shadowView.suns) {
        if (sun.cascades.size == 0) {
            continue;
        }
        const ShadowedLight& light = lights[sun.light];
        const std::span maps(sun.cascades.maps.data(), shadowView.slices.count);
        const auto isLost = [&light](const Map& map) {
            return map.state == Map::State::Empty || map.light != light.id;
        };
        if (!isWatching && std::ranges::none_of(maps, isLost)) {
            continue;
        }
        sun.fit = fitCascades(shadowView.slices, light.sunDirection, sun.cascades.size,
                              light.settings.edge, sun.fit);
        for (std::size_t cascade = 0; cascade < maps.size(); ++cascade) {
            Map& map = maps[cascade];
            const MapCamera camera = sun.fit.camera(cascade);
            const float slope = sun.fit.bias(cascade).slope;
            if (!caching_ || isLost(map) || camera.viewProjection != map.camera.viewProjection ||
                slope != map.slopeBias) {
                map.spoil(Map::State::Empty);
                map.light = light.id;
                map.camera = camera;
                map.slopeBias = slope;
                map.flattensCasters = true;
            }
            if (map.state != Map::State::Current) {
                jobs_.push_back(&map);
            }
        }
    }
}

void Schedule::addLamps(std::span<ShadowedLight> lights, const ShadowView& view,
                        const ShadowView& region) {
    outdated_.clear();
    for (std::size_t place = 0; place < lights.size(); ++place) {
        ShadowedLight& lamp = lights[place];
        if (lamp.faces.size == 0) {
            continue;
        }
        lamp.wanted.mapSize = lamp.faces.size;
        const std::bitset<6> watched =
            view.needs[place].demand.faces | region.needs[place].demand.faces;
        std::bitset<6> due;
        bool hasEmpty = false;
        for (std::size_t face = 0; face < due.size(); ++face) {
            Map& map = lamp.faces.maps[face];
            if (watched[face] && (!caching_ || lamp.wanted != lamp.drawn)) {
                map.spoil(Map::State::Outdated);
            }
            const bool isEmpty = map.state == Map::State::Empty;
            due[face] =
                map.exists() && (isEmpty || (watched[face] && map.state != Map::State::Current));
            hasEmpty = hasEmpty || (due[face] && isEmpty);
        }
        if (due.any() && lamp.wanted != lamp.drawn) {
            due = lamp.faces.needed;
        }
        // The maps of a cube cannot stand in for a cone, nor the reverse.
        if (hasEmpty || (due.any() && lamp.wanted.lamp.isCube() != lamp.drawn.lamp.isCube())) {
            add(lamp, due);
        } else if (due.any()) {
            outdated_.emplace_back(&lamp, due);
        }
    }

    std::ranges::sort(outdated_, {}, [](const auto& entry) {
        return std::pair(entry.first->lastDrawn, entry.first);
    });
    for (const auto& [lamp, due] : outdated_) {
        if (lamp == outdated_.front().first || jobs_.size() + due.count() <= budget_) {
            add(*lamp, due);
        } else {
            waitingCount_ += due.count();
        }
    }
}

void Schedule::add(ShadowedLight& lamp, std::bitset<6> faces) {
    const bool hasChanged = std::exchange(lamp.drawn, lamp.wanted) != lamp.wanted;
    lamp.lastDrawn = updateCount_;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (!faces[face]) {
            continue;
        }
        Map& map = lamp.faces.maps[face];
        if (hasChanged || map.state == Map::State::Empty) {
            map.spoil(Map::State::Empty);
            map.light = lamp.id;
            map.camera = lamp.drawn.camera(face);
            // One slope serves the whole map, so it is that of a typical receiver.
            const float typicalDepth =
                (lamp.drawn.flattensCasters ? 4 : 1024) * lamp.drawn.nearPlane;
            map.slopeBias = lamp.drawn.bias(typicalDepth).slope;
            map.flattensCasters = lamp.drawn.flattensCasters;
        }
        jobs_.push_back(&map);
    }
}

} // namespace chiaro::gl::internal
