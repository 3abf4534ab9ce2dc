// The one way to read a light, on the GPU and the CPU. Private. Every loop over lights goes:
//
//     ray = chiaro_rayTo(index, ...)                    stop unless chiaro_isInRange(ray)
//     incidence = chiaro_incidenceOf(index, ray, ...)   stop unless chiaro_mayAdd(incidence, ...)
//     arrival = chiaro_arrivalOf(index, ray, incidence)
//
// Each fetches no more rows than it takes to go on. C++ supplies a chiaro_lightRow() of its own.
#ifndef CHIARO_DETAIL_LIGHTS_STEP_GLSL
#define CHIARO_DETAIL_LIGHTS_STEP_GLSL

#include "chiaro/detail/bindings/scene.glsl"

#ifndef GL_ES

ChiaroLightRay chiaro_rayTo(int index, vec3 position, bool mayBeDirectional) {
    return chiaro_lightRay(chiaro_lightRow(index, CHIARO_ROW_PLACE), position, mayBeDirectional);
}

ChiaroIncidence chiaro_incidenceOf(int index, ChiaroLightRay ray, vec3 normal) {
    ChiaroIncidence incidence = chiaro_incidence(ray, normal);
    if (chiaro_isAimed(ray.place)) {
        vec4 aim = chiaro_lightRow(index, CHIARO_ROW_AIM);
        float margin = chiaro_coneMargin(aim, chiaro_toLight(ray, incidence));
#ifndef CHIARO_PLAIN_LIGHTS
        incidence.extras = chiaro_hasExtras(aim);
#endif
        incidence.cone = CHIARO_OUTSIDE;
        // This inner branch also makes the outer one real, so that point lights skip it all.
        if (margin >= 0.0f) {
            incidence.cone = chiaro_penumbra(margin, chiaro_lightRow(index, CHIARO_ROW_TINT).w);
        }
    }
    return incidence;
}

ChiaroArrival chiaro_arrivalOf(int index, ChiaroLightRay ray, ChiaroIncidence incidence) {
    vec4 tint = chiaro_lightRow(index, CHIARO_ROW_TINT);
    ChiaroArrival arrival = chiaro_plainArrival(ray, incidence, tint);
    if (incidence.extras) {
        arrival = chiaro_fullArrival(ray, incidence, chiaro_lightRow(index, CHIARO_ROW_AIM), tint,
                                     chiaro_lightRow(index, CHIARO_ROW_FALLOFF),
                                     chiaro_lightRow(index, CHIARO_ROW_AMBIENT),
                                     chiaro_lightRow(index, CHIARO_ROW_SPECULAR));
    }
    return arrival;
}

#endif

#endif
