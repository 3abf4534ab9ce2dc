#include "shadows/records.hpp"

namespace chiaro::gl::internal {
namespace {

using detail::DVec2;
using detail::DVec3;
using detail::DVec4;

constexpr float defaultSunRadius = 0.01f;
constexpr float bulbRadius = 0.05f;

/// Fills in its header too.
void addLamp(const ShadowedLight& light, std::vector<Vec4>& rows) {
    const Faces& fit = light.drawn;
    const auto halfSize = static_cast<float>(fit.halfSize());
    const float focalLength = halfSize / static_cast<float>(fit.lamp.tangent());
    const float radius = light.settings.sourceRadius.value_or(
        fit.lamp.range < limits::coordinate ? fit.lamp.range / 128 : bulbRadius);
    const auto first = static_cast<float>(rows.size());
    rows[static_cast<std::size_t>(light.index)] = {fit.lamp.isCube() ? -first : first, focalLength,
                                                   halfSize + shadowBlur(fit.edge, fit.mapSize) /
                                                                  CHIARO_BLUR_PACKING,
                                                   radius * focalLength / fit.nearPlane};
    rows.emplace_back(fit.lamp.position, fit.nearPlane);
    for (std::size_t face = 0; face < fit.lamp.faceCount(); ++face) {
        const Map& map = light.faces.maps[face];
        const Vec2 center = map.exists() ? map.tile.center() : Vec2(-1);
        const Mat4 axes = glm::transpose(map.camera.view);
        rows.emplace_back(Vec3(axes[0]), center.x);
        rows.emplace_back(Vec3(axes[1]), center.y);
    }
}

detail::ShadowLayout::ChiaroSunMaps sunRecord(const ShadowedLight& light, const SunMaps& sun,
                                              DVec4 fade) {
    const Cascades& fit = sun.fit;
    const detail::DMat3 axes = glm::transpose(fit.basis);
    // Measured from the finest cascade, so that its coordinates round least.
    const DVec3 origin = fit.squares[0].center;
    detail::ShadowLayout::ChiaroSunMaps record{};
    record.toSun = glm::transpose(detail::DMat4(
        DVec4(axes[0], -origin.x), DVec4(axes[1], -origin.y), DVec4(-axes[2], origin.z), fade));
    record.light = light.index;
    record.cascadeCount = static_cast<int>(fit.count);
    record.blur = shadowBlur(fit.edge, fit.mapSize);
    record.spread = light.settings.sourceRadius.value_or(defaultSunRadius) *
                    static_cast<float>(fit.depthSpan(0) * fit.mapSize / fit.squares[0].width);

    // Spare places repeat the last cascade, so that a shader need not count them.
    for (std::size_t place = 0; place < mostCascades; ++place) {
        const std::size_t i = std::min(place, fit.count - 1);
        const double perTexel = fit.mapSize / fit.squares[i].width;
        const DVec3 middle = (fit.squares[i].center - origin) * DVec3(1, 1, -1);
        record.cascades[place] = {
            .middle = Vec3(middle),
            .perReach = static_cast<float>(1 / fit.reach(i)),
            .origin = Vec2(DVec2(sun.cascades.maps[i].tile.center()) - DVec2(middle) * perTexel),
            .perTexel = static_cast<float>(perTexel),
            .bias = fit.bias(i).distance / static_cast<float>(fit.depthSpan(i)) +
                    CHIARO_DEPTH_ROUNDING};
    }
    return record;
}

} // namespace

std::size_t mostRows(std::size_t shadowed, std::size_t headers) {
    return headers + 13 * shadowed;
}

int writeLampRows(const Plan& plan, std::vector<Vec4>& rows) {
    int headerCount = 0;
    for (const ShadowedLight& light : plan.lights()) {
        headerCount = std::max(headerCount, light.faces.size > 0 ? light.index + 1 : 0);
    }
    rows.assign(static_cast<std::size_t>(headerCount), Vec4(0));
    for (const ShadowedLight& light : plan.lights()) {
        if (light.faces.size > 0) {
            addLamp(light, rows);
        }
    }
    return headerCount;
}

detail::ShadowData shadowData(const Plan& plan, const ShadowView* view, int headerCount) {
    detail::ShadowData data{};
    data.headerCount = headerCount;
    data.perTexel = 1 / static_cast<float>(plan.statistics().atlasSize);
    const auto addSuns = [&](const ShadowView& shadowView, DVec4 fade) {
        for (const SunMaps& sun : shadowView.suns) {
            if (sun.cascades.size > 0) {
                data.suns[data.sunCount++] = sunRecord(plan.lights()[sun.light], sun, fade);
            }
        }
    };
    if (view != nullptr) {
        addSuns(*view, view->slices.fade);
    }
    addSuns(plan.region(), {0, 0, 0, 1});
    data.hasSunFastPath =
        data.suns[0].light == 0 && data.suns[0].blur == CHIARO_FILTERED_BLUR ? 1 : 0;
    return data;
}

} // namespace chiaro::gl::internal
