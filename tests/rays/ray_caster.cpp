#include "rays/ray_caster.hpp"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>
#include <numeric>

namespace chiaro::test {
namespace {

RTCRayHit cast(RTCScene scene, Vec3 origin, Vec3 direction, float distance) {
    RTCRayHit query{};
    query.ray = {origin.x,    origin.y, origin.z, 0,   direction.x, direction.y,
                 direction.z, 0,        distance, ~0U, 0,           0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR < 4
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &query);
#else
    rtcIntersect1(scene, &query);
#endif
    return query;
}

} // namespace

RayCaster::RayCaster(const Corners& corners) {
    RTCDevice device = rtcNewDevice("threads=1");
    scene_.reset(rtcNewScene(device), rtcReleaseScene);
    rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
    RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    std::ranges::copy(corners, static_cast<Vec3*>(rtcSetNewGeometryBuffer(
                                   mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(Vec3),
                                   corners.size())));
    auto* indices = static_cast<unsigned*>(
        rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                3 * sizeof(unsigned), corners.size() / 3));
    std::iota(indices, indices + corners.size(), 0U);
    rtcCommitGeometry(mesh);
    rtcAttachGeometry(scene_.get(), mesh);
    rtcReleaseGeometry(mesh);
    rtcCommitScene(scene_.get());
    rtcReleaseDevice(device);
}

std::optional<RayCaster::Hit> RayCaster::nearest(Vec3 origin, Vec3 direction) const {
    const auto [ray, hit] = cast(scene_.get(), origin, direction, FLT_MAX);
    if (hit.geomID == RTC_INVALID_GEOMETRY_ID) {
        return std::nullopt;
    }
    return Hit{ray.tfar, hit.primID, glm::normalize(glm::dvec3(hit.Ng_x, hit.Ng_y, hit.Ng_z))};
}

bool RayCaster::occluded(Vec3 origin, Vec3 direction, float distance) const {
    return cast(scene_.get(), origin, direction, distance).hit.geomID != RTC_INVALID_GEOMETRY_ID;
}

} // namespace chiaro::test
