#include "records.hpp"

namespace chiaro::gl::internal {
namespace {

using detail::DVec2;
using detail::DVec3;
using detail::DVec4;

constexpr float defaultSunRadius = 0.01f;

void addLamp(const ShadowedLight& light, std::vector<Vec4>& rows) {
    const Faces& fit = light.drawn;
    const auto halfSize = static_cast<float>(fit.halfSize());
    const auto tangent = static_cast<float>(fit.lamp.tangent());
    // An unlimited light has only its near plane to say what scale the scene is of.
    const float radius = light.settings.sourceRadius.value_or(
        fit.lamp.range < limits::coordinate ? fit.lamp.range / 128 : 8 * fit.nearPlane);
    const auto centerOf = [&light](std::size_t face) {
        const Map& map = light.faces.maps[face];
        return map.exists() ? map.tile.center() : Vec2(-1);
    };

    rows.emplace_back(fit.lamp.position, fit.nearPlane);
    rows.emplace_back(halfSize, fit.lamp.isCube() ? 0 : tangent,
                      radius * halfSize / (tangent * fit.nearPlane),
                      shadowBlur(fit.edge, fit.mapSize));
    if (fit.lamp.isCube()) {
        for (std::size_t face = 0; face < fit.lamp.faceCount(); ++face) {
            rows.emplace_back(centerOf(face), 0, 0);
        }
    } else {
        const Mat3 axes = glm::transpose(fit.lamp.basis(0));
        rows.emplace_back(axes[0], centerOf(0).x);
        rows.emplace_back(axes[1], centerOf(0).y);
    }
}

detail::ShadowLayout::ChiaroSunMaps sunRecord(const ShadowedLight& light, const SunMaps& sun,
                                              DVec4 fade) {
    const Cascades& fit = sun.fit;
    const detail::DMat3 axes = glm::transpose(fit.basis);
    // Measured from the finest cascade, so that its coordinates round least.
    const DVec2 origin = fit.squares[0].center;
    detail::ShadowLayout::ChiaroSunMaps record{};
    record.toSun =
        glm::transpose(detail::DMat4(DVec4(axes[0], -origin.x), DVec4(axes[1], -origin.y),
                                     DVec4(-axes[2], fit.top) / fit.depthSpan, fade));
    record.light = light.index;
    record.cascadeCount = static_cast<int>(fit.count);
    record.blur = shadowBlur(fit.edge, fit.mapSize);
    record.depthSpan = static_cast<float>(fit.depthSpan);

    const int halfSize = fit.mapSize / 2 - shadowBorder(fit.edge, fit.mapSize);
    for (std::size_t i = 0; i < fit.count; ++i) {
        const double texelSize = fit.squares[i].width / fit.mapSize;
        const double scale = 1 / (halfSize * texelSize);
        record.cascades[i] = {.shift = (origin - fit.squares[i].center) * scale,
                              .scale = static_cast<float>(scale),
                              .bias =
                                  fit.bias(i).distance / record.depthSpan + CHIARO_DEPTH_ROUNDING,
                              .center = sun.cascades.maps[i].tile.center(),
                              .halfSize = static_cast<float>(halfSize),
                              .spread = light.settings.sourceRadius.value_or(defaultSunRadius) *
                                        static_cast<float>(fit.depthSpan / texelSize)};
    }
    return record;
}

} // namespace

std::size_t mostRows(std::size_t shadowed, const LightSet& set) {
    return set.size() / 4 + 1 + 8 * std::min(shadowed, set.size());
}

int writeLampRows(const Plan& plan, std::vector<Vec4>& rows) {
    int headerCount = 0;
    for (const ShadowedLight& light : plan.lights()) {
        headerCount = std::max(headerCount, light.faces.size > 0 ? light.index + 1 : 0);
    }
    rows.assign(static_cast<std::size_t>(headerCount / 4) + 1, Vec4(0));
    for (const ShadowedLight& light : plan.lights()) {
        if (light.faces.size > 0) {
            rows[static_cast<std::size_t>(light.index / 4)][light.index % 4] =
                static_cast<float>(rows.size());
            addLamp(light, rows);
        }
    }
    return headerCount;
}

detail::ShadowData shadowData(const Plan& plan, const Audience* view, int headerCount) {
    detail::ShadowData data{};
    data.headerCount = headerCount;
    data.perTexel = 1 / static_cast<float>(plan.statistics().atlasSize);
    const auto addSuns = [&](const Audience& audience, DVec4 fade) {
        for (const SunMaps& sun : audience.suns) {
            if (sun.cascades.size > 0) {
                data.suns[data.sunCount++] = sunRecord(plan.lights()[sun.light], sun, fade);
            }
        }
    };
    if (view != nullptr) {
        addSuns(*view, view->slices.fade);
    }
    addSuns(plan.region(), {0, 0, 0, 1});
    return data;
}

} // namespace chiaro::gl::internal
