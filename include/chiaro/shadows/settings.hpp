#pragma once

#include <chiaro/bounds.hpp>
#include <chiaro/validate.hpp>

namespace chiaro {

enum class ShadowEdge {
    Hard,             ///< One texel wide.
    Filtered,         ///< Two texels wide.
    ContactHardening, ///< As wide as the source and the caster's distance make it.
};

/// How one light casts its shadows.
struct ShadowSettings {
    ShadowEdge edge = ShadowEdge::Filtered;

    /// For `ContactHardening`: a point or spot light's radius, or the tangent of a directional
    /// light's angular radius. Unset, it is 1/128 of the range, 0.05 with no range, or 0.01.
    std::optional<float> sourceRadius{};

    /// Multiplies the resolution that size on screen asks for, from 1/16 to 16.
    float detail = 1;

    /// Casters nearer than this to a point or spot light, such as its bulb, cast nothing.
    float clearance = 0;

    bool operator==(const ShadowSettings&) const = default;
};

/// How directional lights' maps cover a view.
struct CascadeOptions {
    /// The most cascades, 1 to 8. A view gets over four only if what it shows is very deep.
    int count = 8;

    /// Shadows are whole up to this depth, and fade over a quarter as much again. They never need
    /// to pass the far plane; where there is none, they go well past the farthest caster in view.
    float distance = unlimited;

    /// Holds everything that casts or receives shadows. With it, no texels go to empty space.
    std::optional<Bounds> scene{};

    bool operator==(const CascadeOptions&) const = default;
};

[[nodiscard]] inline std::optional<Error> validate(const Bounds& bounds) {
    detail::Checker check("Bounds");
    check.within("low", bounds.low, -limits::coordinate, limits::coordinate);
    check.within("high", bounds.high, -limits::coordinate, limits::coordinate);
    check.require(glm::all(glm::lessThanEqual(bounds.low, bounds.high)), "high", bounds.high,
                  "make it no less than low on every axis");
    return check.fault();
}

[[nodiscard]] inline std::optional<Error> validate(const ShadowSettings& settings) {
    detail::Checker check("ShadowSettings");
    check.oneOf("edge", settings.edge, ShadowEdge::ContactHardening);
    check.within("sourceRadius", settings.sourceRadius.value_or(0), 0, limits::coordinate);
    check.within("detail", settings.detail, 1.0f / 16, 16);
    check.within("clearance", settings.clearance, 0, limits::coordinate);
    return check.fault();
}

[[nodiscard]] inline std::optional<Error> validate(const CascadeOptions& options) {
    detail::Checker check("CascadeOptions");
    check.within("count", static_cast<float>(options.count), 1, 8);
    check.require(!detail::isNan(options.distance) && options.distance > 0, "distance",
                  options.distance, "use a distance above 0, or chiaro::unlimited");
    return check.fault() || !options.scene ? check.fault() : validate(*options.scene);
}

} // namespace chiaro
