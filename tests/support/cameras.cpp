#include "support/cameras.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::test {
namespace {

Mat4 projectionOf(Random& random, CameraKind kind, float reach) {
    const float aspect = random.uniform(0.5f, 2.5f);
    const float field = glm::radians(random.uniform(30, 100));
    const float nearest = reach * random.logUniform(1e-3f, 2e-2f);
    const float half = reach * random.uniform(0.2f, 0.6f);
    const float left = random.uniform(-1.5f, 0.5f);
    Mat4 projection = glm::perspectiveRH_NO(field, aspect, nearest, reach);
    switch (kind) {
    case CameraKind::Wide:
        return glm::perspectiveRH_NO(glm::radians(170.f), aspect, nearest, reach);
    case CameraKind::Telephoto:
        return glm::perspectiveRH_NO(glm::radians(1.f), aspect, nearest, reach);
    case CameraKind::OffAxis:
        return glm::frustumRH_NO(left * nearest, (left + 1) * nearest, 0.2f * nearest, nearest,
                                 nearest, reach);
    case CameraKind::Infinite:
        projection[2][2] = -1;
        projection[3][2] = -2 * nearest;
        return projection;
    case CameraKind::ReversedInfinite:
        projection[2][2] = 0;
        projection[3][2] = nearest;
        return projection;
    case CameraKind::LeftHanded:
        return glm::perspectiveLH_NO(field, aspect, nearest, reach);
    case CameraKind::FlippedY:
        return glm::scale(Mat4(1), {1, -1, 1}) * projection;
    case CameraKind::ObliqueNearPlane:
        projection[1][2] = 1e-3f;
        return projection;
    case CameraKind::Orthographic:
        return glm::orthoRH_NO(left * half, (left + 2) * half, -half, half, -reach, reach);
    case CameraKind::LeftHandedOrthographic:
        return glm::orthoLH_NO(-half, half, -half, half, 0.f, reach);
    case CameraKind::ReversedOrthographic:
        return glm::orthoRH_ZO(-half, half, -half, half, reach, 0.f);
    case CameraKind::ObliqueOrthographic:
        projection = glm::orthoRH_NO(-half, half, -half, half, 0.f, reach);
        projection[2][0] = 0.4f / half;
        return projection;
    default:
        return projection;
    }
}

} // namespace

View randomView(Random& random, CameraKind kind, Vec3 eye, float reach) {
    const float angle = random.uniform(0, 6.28f);
    Mat4 turn = glm::rotate(Mat4(1), angle, random.direction());
    if (kind == CameraKind::ScaledView) {
        turn = glm::scale(Mat4(1), random.vector(0.5f, 1)) * turn;
    }
    const bool reversed =
        kind == CameraKind::ReversedInfinite || kind == CameraKind::ReversedOrthographic;
    const bool left = kind == CameraKind::LeftHanded || kind == CameraKind::LeftHandedOrthographic;
    return {.view = glm::translate(turn, -eye),
            .projection = projectionOf(random, kind, reach),
            .viewport = {random.integer(0, 60), random.integer(0, 60),
                         2 * random.integer(15, 69) + 1, 2 * random.integer(15, 69) + 1},
            .clipDepth = reversed ? ClipDepth::ZeroToOne : ClipDepth::MinusOneToOne,
            .handedness = left ? Handedness::Left : Handedness::Right};
}

Vec3 pointInView(const View& view, Vec2 ndc, float depth) {
    const glm::dmat4 projection(view.projection);
    const double z = view.handedness == Handedness::Left ? depth : -depth;
    const glm::dvec4 onAxis = projection * glm::dvec4(0, 0, z, 1);
    const glm::dvec2 across = (glm::dvec2(ndc) * onAxis.w - glm::dvec2(onAxis)) /
                              glm::dvec2(projection[0][0], projection[1][1]);
    return Vec3(glm::inverse(glm::dmat4(view.view)) * glm::dvec4(across, z, 1));
}

} // namespace chiaro::test
