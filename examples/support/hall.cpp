#include "support/hall.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <cmath>

namespace support::hall {

std::vector<Box> boxes() {
    Sequence random(1);
    std::vector<Box> boxes;
    for (int j = 0; j < 16; ++j) {
        for (int i = 0; i < 16; ++i) {
            const float x = -37.5f + 5 * static_cast<float>(i) + random.uniform(-1, 1);
            const float z = -37.5f + 5 * static_cast<float>(j) + random.uniform(-1, 1);
            const float width = random.uniform(0.25f, 0.5f);
            const float height = random.uniform(0.5f, 2);
            const bool pillar = (i + j) % 2 == 1;
            const float half = pillar ? width : 2 * width;
            boxes.push_back({{x - half, 0, z - half}, {x + half, pillar ? 6 : height, z + half}});
        }
    }
    return boxes;
}

float rangeFor(std::size_t count) {
    // Counts and their ranges; between and past them, a power law.
    const std::array<glm::vec2, 7> known{
        {{1, 100}, {8, 100}, {64, 24}, {1024, 6}, {4096, 3.7f}, {16384, 2.3f}, {65536, 1.45f}}};
    const float lights = std::max(static_cast<float>(count), 1.0f);
    std::size_t next = 1;
    while (next + 1 < known.size() && known.at(next).x <= lights) {
        ++next;
    }
    const glm::vec2 from = known.at(next - 1);
    const glm::vec2 ratio = known.at(next) / from;
    return from.y * std::pow(ratio.y, std::log(lights / from.x) / std::log(ratio.x));
}

Lights::Lights(std::size_t count)
    : Lights(count, {{-39, 0.3f, -39}, {39, 5.7f, 39}}, rangeFor(count), 0.9f) {}

Lights::Lights(std::size_t count, const Box& places, float range, float orbit)
    : orbit_(orbit), positions_(count) {
    Sequence random(12345);
    const auto angle = [&random] { return random.uniform(0, glm::two_pi<float>()); };
    set.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        glm::vec3 place;
        for (int axis = 0; axis < 3; ++axis) {
            place[axis] = random.uniform(places.low[axis], places.high[axis]);
        }
        const float reach = range * random.uniform(0.7f, 1.3f);
        glm::vec3 color;
        for (int channel = 0; channel < 3; ++channel) {
            color[channel] = random.uniform(0.2f, 1) * 0.15f * range * range;
        }
        const float rise = random.uniform(-1, 1);
        const float level = std::sqrt(1 - rise * rise);
        const float azimuth = angle();
        const float cutoff = glm::radians(random.uniform(20, 45));
        placesAndPhases_.emplace_back(place, angle());

        ids_.push_back(
            i % 2 == 0 ? set.add(chiaro::PointLight{.range = reach, .color = color})
                       : set.add(chiaro::SpotLight{.range = reach,
                                                   .direction = {level * std::cos(azimuth), rise,
                                                                 level * std::sin(azimuth)},
                                                   .cutoff = cutoff,
                                                   .penumbra = 0.2f,
                                                   .color = color}));
    }
    animate(0);
}

void Lights::planMoves(float time) {
    for (std::size_t i = 0; i < positions_.size(); ++i) {
        const float turn = placesAndPhases_[i].w + time;
        positions_[i] =
            glm::vec3(placesAndPhases_[i]) + orbit_ * glm::vec3(std::cos(turn), 0, std::sin(turn));
    }
}

void Lights::animate(float time) {
    planMoves(time);
    applyMoves();
}

glm::vec3 Pose::forward() const {
    const glm::vec2 angles = glm::radians(glm::vec2(yaw, pitch));
    return {std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y),
            std::cos(angles.x) * std::cos(angles.y)};
}

chiaro::View Pose::view(glm::ivec2 size) const {
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    return {.view = glm::lookAt(eye, eye + forward(), {0, 1, 0}),
            .projection = glm::perspective(glm::radians(60.0f), aspect, 0.1f, depth),
            .viewport = {0, 0, size.x, size.y}};
}

} // namespace support::hall
