#include "viewer/scene/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace viewer {
namespace {

constexpr glm::vec3 right(1, 0, 0);
constexpr glm::vec3 up(0, 1, 0);

Camera::Clipping fittedClipping(const Camera& camera, const Bounds& scene) {
    const float middle = glm::dot(scene.centre() - camera.position, camera.forward());
    const float reach = 1.05f * scene.radius();
    if (camera.orthographic) {
        return {middle - reach, middle + reach};
    }
    const float nearest = std::max(middle - reach, std::min(camera.distance, reach) / 100);
    return {nearest, std::max(middle + reach, 2 * nearest)};
}

glm::mat4 projectionOf(const Camera& camera, float aspect, const Camera::Clipping& planes) {
    if (const auto half = camera.orthographic) {
        return glm::ortho(-half->x, half->x, -half->y, half->y, planes.nearest,
                          planes.farthest.value_or(FLT_MAX));
    }
    return planes.farthest
               ? glm::perspective(camera.verticalField, aspect, planes.nearest, *planes.farthest)
               : glm::infinitePerspective(camera.verticalField, aspect, planes.nearest);
}

} // namespace

Camera Camera::lookingAt(glm::vec3 target, glm::vec3 from) {
    const glm::vec3 back = from - target;
    const float pitch = std::atan2(-back.y, std::hypot(back.x, back.z));
    return {.position = from,
            .orientation =
                glm::angleAxis(std::atan2(back.x, back.z), up) * glm::angleAxis(pitch, right),
            .distance = glm::length(back)};
}

Camera Camera::framing(const Bounds& bounds, float aspect) {
    const glm::vec3 size = bounds.size() / bounds.radius();
    const glm::vec3 sideAreas(size.y * size.z, size.x * size.z, size.x * size.y);
    Camera camera =
        lookingAt({0, 0, 0}, sideAreas * glm::vec3(0.4f, 0.3f, 1) + glm::vec3(0, 0, 1e-6f));

    const glm::vec2 slope = glm::vec2(aspect, 1) * std::tan(camera.verticalField / 2) * 0.92f;
    camera.distance = bounds.radius();
    for (const glm::vec3 corner : bounds.corners()) {
        const glm::vec3 seen = glm::inverse(camera.orientation) * (corner - bounds.centre());
        const glm::vec2 needed = glm::abs(glm::vec2(seen)) / slope + seen.z;
        camera.distance = std::max({camera.distance, needed.x, needed.y});
    }
    camera.position = bounds.centre() - camera.forward() * camera.distance;
    return camera;
}

chiaro::View Camera::view(glm::ivec2 size, const Bounds& scene) const {
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    return {.view = glm::translate(glm::mat4_cast(glm::inverse(orientation)), -position),
            .projection =
                projectionOf(*this, aspect, clipping.value_or(fittedClipping(*this, scene))),
            .viewport = {0, 0, size.x, size.y}};
}

void Camera::orbit(glm::vec2 drag) {
    constexpr float radiansPerHeight = 3.5f;
    const glm::vec3 centre = target();
    const float pitch = std::asin(std::clamp(forward().y, -1.f, 1.f));
    const float pole = glm::half_pi<float>();
    const float tilt = std::clamp(pitch - drag.y * radiansPerHeight, -pole, pole) - pitch;
    orientation = glm::normalize(glm::angleAxis(-drag.x * radiansPerHeight, up) * orientation *
                                 glm::angleAxis(tilt, right));
    position = centre - forward() * distance;
    clipping.reset();
}

void Camera::pan(glm::vec2 drag) {
    const float height =
        2 * (orthographic ? orthographic->y : distance * std::tan(verticalField / 2));
    position += orientation * glm::vec3(-drag.x, drag.y, 0) * height;
    clipping.reset();
}

void Camera::zoom(float factor) {
    if (orthographic) {
        *orthographic *= factor;
    } else {
        position += forward() * distance * (1 - factor);
        distance *= factor;
    }
    clipping.reset();
}

glm::mat3 Camera::clipToDirection(glm::ivec2 size) const {
    const float slope = std::tan(verticalField / 2) / static_cast<float>(size.y);
    const glm::mat3 axes = glm::mat3_cast(orientation);
    const glm::vec2 reach = glm::vec2(size) * slope;
    return {axes[0] * reach.x, axes[1] * reach.y, -axes[2]};
}

} // namespace viewer
