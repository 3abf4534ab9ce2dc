#include "courtyard.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace host {

using namespace chiaro;

Courtyard::Courtyard(const Vec3& middle)
    : center(middle), bounds{center + Vec3(-6, -1, -6), center + Vec3(6, 4, 6)},
      toSun(glm::normalize(Vec3(-0.7f, 1, -0.5f))) {
    for (const Bounds& box : {Bounds{{-6, -1, -6}, {6, 0, 6}}, Bounds{{-6, 0, -6}, {6, 4, -5}},
                              Bounds{{-6, 0, -5}, {-5, 4, 3}}, Bounds{{-2, 0, -2}, {0, 2.5f, 0}},
                              Bounds{{1.5f, 1.5f, -3}, {4, 2, 1}}}) {
        boxes.push_back({center + box.low, center + box.high});
    }
    shadowed = {lights.add(DirectionalLight{.direction = -toSun, .intensity = 2}),
                lights.add(PointLight{
                    .position = center + Vec3(-3.5f, 2, 1.5f), .range = 8, .color = {1, 3, 6}}),
                lights.add(SpotLight{.position = center + Vec3(2, 5, 3),
                                     .range = 12,
                                     .direction = {0, -1, -0.5f},
                                     .penumbra = 0.3f,
                                     .color = {5, 20, 5}})};
    // Enough for compute culling.
    for (int i = 0; i < 24; ++i) {
        const auto angle = static_cast<float>(i) * 0.26f;
        const Vec3 place(4.5f * std::cos(angle), 0.6f, 4.5f * std::sin(angle));
        lights.add(PointLight{.position = center + place, .range = 1.5f, .intensity = 0.3f});
    }
}

View Courtyard::view(int side) const {
    const glm::vec3 eye(center + Vec3(6, 8, 9));
    return {.view = Mat4(glm::lookAt(eye, glm::vec3(center), glm::vec3(0, 1, 0))),
            .projection = Mat4(glm::perspective(0.8f, 1.f, 1.f, 30.f)),
            .viewport = {0, 0, side, side}};
}

bool Courtyard::hidesSunFrom(const Vec3& point) const {
    return std::any_of(boxes.begin(), boxes.end(), [&](const Bounds& box) {
        const Vec3 toLow = (box.low - point) / toSun;
        const Vec3 toHigh = (box.high - point) / toSun;
        const Vec3 entries = glm::min(toLow, toHigh);
        const Vec3 exits = glm::max(toLow, toHigh);
        return std::max({entries.x, entries.y, entries.z, 0.01f}) <
               std::min({exits.x, exits.y, exits.z});
    });
}

} // namespace host
