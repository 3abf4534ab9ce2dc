#pragma once

#include "viewer/scene/names.hpp"

#include <chiaro/debug.hpp>

namespace viewer {

/// Up to `LightCount` these are `chiaro::DebugView`.
enum class Show {
    Lit,
    Normals,
    Ambient,
    Diffuse,
    Specular,
    Transmission,
    Indirect,
    Emission,
    Shadows,
    OneLight,
    LightCount,
    Cascades,
    Atlas,
    Probes,
    Difference
};
static_assert(static_cast<int>(Show::LightCount) ==
              static_cast<int>(chiaro::DebugView::LightCount));

enum class Path { Forward, Deferred };
enum class ToneMap { Neutral, Aces, None };

template <>
inline constexpr auto
    names<Show> = std::to_array({"lit", "normals", "ambient", "diffuse", "specular", "transmission",
                                 "indirect", "emission", "shadows", "one-light", "light-count",
                                 "cascades", "atlas", "probes", "difference"});

template <>
inline constexpr auto names<Path> = std::to_array({"forward", "deferred"});

template <>
inline constexpr auto names<chiaro::ShadowEdge> = std::to_array({"hard", "filtered", "contact"});

template <>
inline constexpr auto names<ToneMap> = std::to_array({"neutral", "aces", "none"});

/// How a scene is drawn.
struct Settings {
    Show show = Show::Lit;
    int light = 0; ///< For `Show::OneLight`: its index in `LightSet::ids()`.
    Path path = Path::Forward;
    bool shadows = true;
    std::optional<chiaro::ShadowEdge> shadowEdge{}; ///< Overrides each light's own.
    bool bounce = false;
    int probes = 2048;
    float bounceIntensity = 1;
    bool wireframe = false;
    bool antialias = true;
    bool blending = true; ///< Without it, see-through materials are drawn solid.
    bool clay = false;    ///< Makes every lit surface matte white, and the rest black.
    float exposure = 0;   ///< In stops.
    ToneMap toneMap = ToneMap::Neutral;

    [[nodiscard]] bool hasProbes() const { return bounce || show == Show::Probes; }

    [[nodiscard]] chiaro::DebugView debugView() const {
        return show <= Show::LightCount ? static_cast<chiaro::DebugView>(show)
                                        : chiaro::DebugView::Off;
    }

    /// Whether the scene is drawn as it looks. The difference view starts from that.
    [[nodiscard]] bool showsPicture() const { return show == Show::Lit || show >= Show::Probes; }

    /// Whether the picture is light, to expose and tone-map.
    [[nodiscard]] bool showsLight() const {
        return show == Show::Probes ||
               (show <= Show::LightCount && chiaro::showsLight(debugView()));
    }
};

} // namespace viewer
