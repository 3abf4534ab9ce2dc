#pragma once

#include <chiaro/detail/culling/binning.hpp>
#include <chiaro/detail/lights/step.hpp>
#include <chiaro/light_set.hpp>

namespace chiaro {

/// The CPU twin of the light cursor. It sorts a set's lights into cells around some surfaces, so
/// that each looks only at the lights near it. Any number of threads may read one. The set must
/// not change while this is in use.
class LightGrid {
public:
    /// Without cells: every position looks at every light.
    explicit LightGrid(const LightSet& lights)
        : rows_(&lights.rows()), unlimitedCount_(rows_->unlimitedCount()) {}

    /// Positions away from the surfaces are right too, and slower.
    LightGrid(const LightSet& lights, std::span<const Surface> surfaces) : LightGrid(lights) {
        // Sorting costs about as much for each light as this many surfaces' looks at it.
        constexpr std::size_t fewestSurfaces = 64;
        constexpr std::size_t fewestLights = 16;
        if (surfaces.size() < fewestSurfaces || rows_->size() - unlimitedCount_ < fewestLights) {
            return;
        }
        detail::Box box;
        for (const Surface& surface : surfaces) {
            if (detail::isWithin(surface.position, -limits::coordinate, limits::coordinate)) {
                box.include(surface.position);
            }
        }
        if (box.low.x <= box.high.x) {
            sort(detail::padded(box, 0), surfaces.size());
        }
    }

    /// Calls `visit(index, arrival)` for each light whose range and cone hold the position, as
    /// `chiaro_lightsAt` does. The index is into `LightSet::ids()`.
    template <class Visit>
    void forEachLight(Vec3 position, Visit&& visit) const {
        forEachLightFacing(position, Vec3(0), visit);
    }

    /// May skip lights behind the normal that have no ambient term, as `chiaro_lightsFacing` does.
    template <class Visit>
    void forEachLightFacing(Vec3 position, Vec3 normal, Visit&& visit) const {
        walk(position, normal, normal == Vec3(0),
             [&visit](std::size_t index, const Arrival& arrival, float /*cosine*/) {
                 visit(index, arrival);
             });
    }

    /// For the library's own loops: `visit` also gets the light's cosine with the normal.
    template <class Visit>
    void walk(const Vec3& position, const Vec3& normal, bool twoSided, const Visit& visit) const {
        detail::GridGlsl glsl;
        std::size_t unlisted = rows_->size();
        static constexpr int noLights = CHIARO_END_ENTRY;
        const int* entry = &noLights;
        if (grid_.cellCount > 0) {
            const Vec4 point = glsl.chiaro_gridPoint(grid_, position);
            if (glsl.chiaro_isInside(grid_, point)) {
                unlisted = unlimitedCount_;
                const int cell = glsl.chiaro_cellIndex(grid_, IVec3(point));
                entry = binner_.entries().data() + binner_.starts()[static_cast<std::size_t>(cell)];
            }
        }
        for (std::size_t index = 0; index < unlimitedCount_; ++index) {
            tryLight(index, true, position, normal, twoSided, visit);
        }
        for (std::size_t index = unlimitedCount_; index < unlisted; ++index) {
            tryLight(index, false, position, normal, twoSided, visit);
        }
        for (; *entry != CHIARO_END_ENTRY; ++entry) {
            const int index = glsl.chiaro_lightOfEntry(*entry);
            tryLight(static_cast<std::size_t>(index), false, position, normal, twoSided, visit);
        }
    }

private:
    template <class Visit>
    CHIARO_INLINE_CALLS void tryLight(std::size_t index, bool mayBeDirectional,
                                      const Vec3& position, const Vec3& normal, bool twoSided,
                                      const Visit& visit) const {
        detail::LightReader glsl{{}, *rows_};
        const int light = static_cast<int>(index);
        const auto ray = glsl.chiaro_rayTo(light, position, mayBeDirectional);
        if (glsl.chiaro_isInRange(ray)) {
            const auto incidence = glsl.chiaro_incidenceOf(light, ray, normal);
            if (glsl.chiaro_mayAdd(incidence, twoSided)) {
                visit(index, glsl.chiaro_arrivalOf(light, ray, incidence), incidence.cosine);
            }
        }
    }

    void sort(const detail::Box& box, std::size_t surfaceCount) {
        const float edge = detail::LightSurvey(*rows_).range / 4;
        const std::size_t mostEntries = 16 * (surfaceCount + rows_->size());
        // A single cell holds each light at most once, so some grid always fits.
        for (int cells = static_cast<int>((std::min)(surfaceCount / 16, std::size_t{1} << 18U));;
             cells = (std::max)(cells / 8, 1)) {
            grid_ = detail::boxGrid(box, edge, cells);
            binner_.reset(grid_.cellCount);
            if (binner_.add(*rows_, grid_, false, (std::min)(mostEntries, std::size_t{1} << 30U))) {
                break;
            }
        }
        binner_.finish();
    }

    const detail::LightRows* rows_;
    std::size_t unlimitedCount_;
    detail::Grid grid_{};
    detail::Binner binner_;
};

} // namespace chiaro
