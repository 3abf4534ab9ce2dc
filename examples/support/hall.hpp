#pragma once

#include <chiaro/chiaro.hpp>

#include <cstdint>
#include <vector>

/// The standard scene for many lights: a closed hall of pillars and crates. docs/performance.md
/// describes it.
namespace support::hall {

/// The generator that makes the scene the same everywhere.
class Sequence {
public:
    explicit Sequence(std::uint32_t seed) : state_(seed) {}

    float uniform(float low, float high) {
        state_ = state_ * 1664525U + 1013904223U;
        return low + (high - low) * (static_cast<float>(state_ >> 8U) / 16777216.0f);
    }

private:
    std::uint32_t state_;
};

struct Box {
    glm::vec3 low;
    glm::vec3 high;
};

/// Seen from inside.
inline const Box room{{-40, 0, -40}, {40, 6, 40}};

inline const chiaro::Material material{
    .model = chiaro::Model::Pbr, .roughness = 0.4f, .diffuse = {0.7f, 0.65f, 0.6f}};

/// The pillars and crates.
[[nodiscard]] std::vector<Box> boxes();

/// The mean range for so many lights, which keeps about seven on each surface point.
[[nodiscard]] float rangeFor(std::size_t count);

/// Point and spot lights by turns, each circling its own place.
class Lights {
public:
    /// As in the hall.
    explicit Lights(std::size_t count);
    Lights(std::size_t count, const Box& places, float range, float orbit);

    /// Moves them all to where they are at this time.
    void animate(float time);

    /// `animate` in two steps, to time the second alone.
    void planMoves(float time);
    void applyMoves() { set.move(ids_, positions_); }

    chiaro::LightSet set;

private:
    float orbit_;
    std::vector<chiaro::LightId> ids_;
    std::vector<glm::vec4> placesAndPhases_;
    std::vector<glm::vec3> positions_;
};

struct Pose {
    glm::vec3 eye;
    float yaw;         ///< Degrees; forward is (sin yaw, ., cos yaw).
    float pitch = -5;  ///< Degrees.
    float depth = 120; ///< The far plane.

    [[nodiscard]] glm::vec3 forward() const;
    [[nodiscard]] chiaro::View view(glm::ivec2 size) const;
};

/// For times 0, 1 and 2.
inline const std::vector<Pose> poses{
    {{0, 1.7f, -35}, 10}, {{-30, 1.7f, -30}, 40}, {{0, 1.7f, 0}, 115}};

} // namespace support::hall
