#pragma once

#include "viewer/scene/names.hpp"

namespace viewer {

enum class Show { Lit, LightCount, Cascades, Atlas, Probes };
enum class ToneMap { Neutral, Aces, None };

template <>
inline constexpr std::array names<Show>{"lit", "light-count", "cascades", "atlas", "probes"};

template <>
inline constexpr std::array names<chiaro::ShadowEdge>{"hard", "filtered", "contact"};

template <>
inline constexpr std::array names<ToneMap>{"neutral", "aces", "none"};

/// How a scene is drawn.
struct Settings {
    Show show = Show::Lit;
    bool shadows = true;
    std::optional<chiaro::ShadowEdge> shadowEdge{}; ///< Overrides each light's own.
    bool bounce = false;
    int probes = 2048;
    float bounceIntensity = 1;
    bool wireframe = false;
    bool antialias = true;
    bool blending = true; ///< Without it, see-through materials are drawn solid.
    float exposure = 0;   ///< In stops.
    ToneMap toneMap = ToneMap::Neutral;

    [[nodiscard]] bool hasProbes() const { return bounce || show == Show::Probes; }

    /// Whether the picture is light, to expose and tone-map.
    [[nodiscard]] bool showsLight() const { return show == Show::Lit || show == Show::Probes; }
};

/// The heat map's sRGB colours at 0, 1, 2, 4, 8... lights.
inline constexpr std::array<glm::vec3, 8> heatColors{{{0.04f, 0.04f, 0.1f},
                                                      {0.16f, 0.14f, 0.5f},
                                                      {0.13f, 0.42f, 0.75f},
                                                      {0.1f, 0.68f, 0.6f},
                                                      {0.55f, 0.82f, 0.25f},
                                                      {0.98f, 0.8f, 0.15f},
                                                      {0.95f, 0.35f, 0.12f},
                                                      {1, 0.9f, 0.9f}}};

} // namespace viewer
