#pragma once

#include <chiaro/detail/camera.hpp>
#include <chiaro/detail/glsl.hpp>
#include <chiaro/validate.hpp>

namespace chiaro {

/// The unit vector from a position to a view's eye: `chiaro_toEye`. It reads the matrices once, so
/// keep one for many positions.
class Eye {
public:
    explicit Eye(const View& view) : Eye(detail::Camera(view)) {}
    explicit Eye(const detail::Camera& camera)
        : position(camera.eye), backward(camera.perspective ? detail::DVec3(0) : -camera.forward),
          perspective(camera.perspective ? 1.0f : 0.0f) {}

    [[nodiscard]] Vec3 from(Vec3 point) const {
        return detail::Glsl{}.chiaro_unit(backward - (point - position) * perspective);
    }

    Vec3 position; ///< For an orthographic view, the origin of view space.
    Vec3 backward; ///< Towards the eye of an orthographic view, else zero.
    float perspective;
};

[[nodiscard]] inline Vec3 toEye(const View& view, Vec3 position) {
    return Eye(view).from(position);
}

[[nodiscard]] inline std::optional<Error> validate(const View& view) {
    constexpr float largestViewport = 65536;
    detail::Checker check("View");
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 4; ++row) {
            check.within("view", view.view[column][row], -1e18f, 1e18f, " in every element");
            check.within("projection", view.projection[column][row], -1e18f, 1e18f,
                         " in every element");
        }
    }
    const auto invertible = [&check](const char* field, const Mat4& matrix) {
        check.require(glm::determinant(detail::DMat4(matrix)) != 0, field, 0.0f,
                      "give a matrix that can be inverted");
    };
    invertible("view's determinant", view.view);
    invertible("projection's determinant", view.projection);
    const Viewport viewport = detail::viewportOf(view);
    check.within("viewport.width", static_cast<float>(viewport.width), 0, largestViewport);
    check.within("viewport.height", static_cast<float>(viewport.height), 0, largestViewport);
    check.oneOf("clipDepth", view.clipDepth, ClipDepth::ZeroToOne);
    check.oneOf("handedness", view.handedness, Handedness::Left);
    if (!check.fault()) {
        check.within("view's eye", Eye(view).position, -limits::coordinate, limits::coordinate);
    }
    return check.fault();
}

} // namespace chiaro
