#pragma once

/// Why a point has its colour. Needs no OpenGL. Not part of chiaro.hpp.

#include <chiaro/snapshots.hpp>
#include <chiaro/units.hpp>

#include <algorithm>
#include <tuple>

namespace chiaro {

/// Why a light does not light a point; of several, the last in this list. Whatever the reason, its
/// ambient term, its transmission and toon's shadow colours count wherever they reach.
enum class Reason {
    Lit, ///< It does light the point.
#pragma push_macro("None")
#undef None
    None = Lit, ///< The same, unless Xlib has made it a macro.
#pragma pop_macro("None")
    NotReflected, ///< The material sends none of the light's colours to the eye.
    Shadowed,
    FacingAway, ///< For toon, n.l is not past the threshold.
    OutsideCone,
    OutOfRange,
    Off, ///< Its colour, its intensity or all its terms are 0.
};

/// "out of range" and so on; empty for `Reason::Lit`.
[[nodiscard]] constexpr const char* describe(Reason reason) {
    constexpr std::array words{
        "", "not reflected", "shadowed", "facing away", "outside the cone", "out of range", "off"};
    return words.at(static_cast<std::size_t>(reason));
}

/// What one light does at a point.
struct LightExplanation {
    LightId id{};
    std::size_t index = 0; ///< Into `LightSet::ids()`.
    float distance = 0;    ///< `unlimited` for a directional light.
    float falloff = 0;     ///< Range window times attenuation.
    float cone = 0;
    float cosine = 0;     ///< n.l; negative behind the surface, whatever its bumps.
    float visibility = 1; ///< 0 in a cast shadow; 1 where the light does not arrive.
    Radiance terms{};     ///< With the material's colours. `indirect` is 0.
    Vec3 total{0, 0, 0};
    Reason reason = Reason::Lit;
};

/// The order of an explanation: the brightest first, and of those that add nothing, the nearest
/// miss.
[[nodiscard]] inline bool listsBefore(const LightExplanation& a, const LightExplanation& b) {
    const auto rank = [](const LightExplanation& light) {
        return std::tuple(-luminance(light.total), light.reason, light.distance, light.index);
    };
    return rank(a) < rank(b);
}

/// The lights' totals and the four colours after them sum to `total`.
struct Explanation {
    std::vector<LightExplanation> lights{}; ///< Every light of the set, sorted by `listsBefore`.
    Vec3 sceneAmbient{0, 0, 0};
    Vec3 sky{0, 0, 0};    ///< Straight from the sky.
    Vec3 bounce{0, 0, 0}; ///< From the probes, which hold the sky's diffuse light where they are.
    Vec3 emission{0, 0, 0};

    Radiance terms{};    ///< What `chiaro_shadeScene` returns.
    Vec3 total{0, 0, 0}; ///< What `chiaro_color` makes of that: the pixel.
};

namespace detail {

[[nodiscard]] inline Reason reasonFor(const Light& light, const LightExplanation& found,
                                      const Material& material) {
    if (std::visit([](const auto& kind) { return strongestTerm(kind); }, light) == Vec3(0)) {
        return Reason::Off;
    }
    if (found.falloff == 0) {
        return Reason::OutOfRange;
    }
    if (found.cone == 0) {
        return Reason::OutsideCone;
    }
    if (found.cosine <= (material.model == Model::Toon ? material.threshold : 0)) {
        return Reason::FacingAway;
    }
    if (found.visibility == 0) {
        return Reason::Shadowed;
    }
    return found.total == Vec3(0) ? Reason::NotReflected : Reason::Lit;
}

[[nodiscard]] inline LightExplanation explainLight(const LightSet& lights, std::size_t index,
                                                   const Material& material, const Surface& surface,
                                                   const ShadowSnapshot* maps, float baked) {
    const LightId id = lights.ids()[index];
    const Light light = lights.get(id);
    const Arrival arrival =
        std::visit([&](const auto& kind) { return arrive(kind, surface.position); }, light);
    Shadow shadow{.visibility = std::holds_alternative<DirectionalLight>(light) ? baked : 1};
    if (maps != nullptr && arrival.falloff * arrival.cone > 0) {
        shadow = shadowAt(lights, *maps, index, surface, material.transmissionDepth, baked);
    }
    LightExplanation found{
        .id = id,
        .index = index,
        .distance = arrival.distance,
        .falloff = arrival.falloff,
        .cone = arrival.cone,
        .cosine = Glsl{}.chiaro_signedCosine(surface, arrival.toLight),
        .visibility = shadow.visibility,
        .terms = ShadowLayout{}.chiaro_shadeShadowed(arrival, shadow, material, surface)};
    found.total = color(Material{}, found.terms);
    found.reason = reasonFor(light, found, material);
    return found;
}

} // namespace detail

/// Takes apart what `chiaro_shadeScene(material, surface, baked)` gives with these lights. Throws
/// `Error` for an invalid material or surface, or a shadow snapshot of other lights.
[[nodiscard]] inline Explanation explain(const LightSet& lights, const Material& material,
                                         const Surface& surface, const Snapshots& snapshots = {},
                                         float baked = 1) {
    detail::failOn(validate(material));
    detail::Checker check("Surface");
    check.position(surface.position);
    for (const auto& [field, value] : {std::pair{"normal", surface.normal},
                                       {"toEye", surface.toEye},
                                       {"geometricNormal", surface.geometricNormal}}) {
        check.require(value == Vec3(0) || detail::isWithin(glm::length(value), 0.999f, 1.001f),
                      field, value, "give a unit vector, as chiaro::surface does");
    }
    detail::failOn(check.fault());

    Explanation result{.sceneAmbient = tint(material, {.ambient = lights.ambient()}).ambient,
                       .emission = material.emission};
    result.bounce = detail::indirectOf({.bounce = snapshots.bounce}, material, surface);
    result.sky = detail::indirectOf(snapshots, material, surface) - result.bounce;
    result.terms = {.ambient = result.sceneAmbient, .indirect = result.sky + result.bounce};
    result.lights.reserve(lights.size());
    for (std::size_t index = 0; index < lights.size(); ++index) {
        result.lights.push_back(
            detail::explainLight(lights, index, material, surface, snapshots.shadows, baked));
        result.terms += result.lights.back().terms;
    }
    result.total = color(material, result.terms);
    std::ranges::sort(result.lights, listsBefore);
    return result;
}

} // namespace chiaro
