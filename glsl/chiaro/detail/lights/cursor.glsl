// The light cursor: steps through the lights of a point, with what arrives from each.
//
//     ChiaroLightCursor light = chiaro_lightsAt(position);
//     while (chiaro_nextLight(light)) { ... light.arrival ... light.visibility ... }
#ifndef CHIARO_DETAIL_LIGHTS_CURSOR_GLSL
#define CHIARO_DETAIL_LIGHTS_CURSOR_GLSL

#include "chiaro/detail/lights/step.glsl"
#include "chiaro/detail/shadows/receiver.glsl"

#ifndef GL_ES

#ifdef CHIARO_SHADOWS
#include "chiaro/detail/shadows/lookup.glsl"
#endif

struct ChiaroLightCursor {
    ChiaroArrival arrival;
    float visibility; // 1 in the open, 0 in a cast shadow
    int index;        // into LightSet::ids()
    float baked;      // yours to set: a directional light's visibility where it has no map
    vec3 normal;      // yours to set, or zero: keeps shadows off convex edges

    // The rest is private.
    bool directional;
    vec3 position;
    vec3 facing;   // the normal as it was given
    float cosine;  // of the light with that
    bool twoSided; // whether to stop at lights behind it
    ChiaroReceiver receiver;
    ChiaroWalk walk;
};

// Private.
ChiaroLightCursor chiaro_cursor(vec3 position, vec3 normal, bool twoSided) {
    return ChiaroLightCursor(ChiaroArrival(vec3(0), 0.0f, 0.0f, 0.0f, vec3(0), vec3(0), vec3(0)),
                             1.0f, -1, 1.0f, normal, false, position, normal, 0.0f, twoSided,
                             ChiaroReceiver(vec3(0), 0.0f, 0.0f, 0.0f),
                             chiaro_walk(position, normal, twoSided));
}

ChiaroLightCursor chiaro_cursor(ChiaroSurface surface, bool twoSided) {
    ChiaroLightCursor light = chiaro_cursor(surface.position, surface.normal, twoSided);
    light.normal = chiaro_geometricNormal(surface);
    light.receiver = chiaro_receiver(surface);
    return light;
}

// Like chiaro_lightsAt(), but may skip lights behind a normal that have no ambient term.
ChiaroLightCursor chiaro_lightsFacing(vec3 position, vec3 normal) {
    return chiaro_cursor(position, normal, normal == vec3(0.0f));
}

// A cursor over every light whose range and cone hold a position, in no fixed order.
ChiaroLightCursor chiaro_lightsAt(vec3 position) {
    return chiaro_lightsFacing(position, vec3(0.0f));
}

// The same, with shadows that suit the surface as those of chiaro_shadeScene() do.
ChiaroLightCursor chiaro_lightsAt(ChiaroSurface surface) {
    return chiaro_cursor(surface, true);
}

// How many lights a cursor has yet to look at, whether or not it will stop at them.
int chiaro_lightCount(ChiaroLightCursor light) {
    int count = light.walk.unlistedEnd - light.walk.firstUnlisted;
    for (; light.walk.entry < light.walk.limit; ++count) {
        ++light.walk.at;
        chiaro_readEntry(light.walk);
    }
    return count;
}

// All that the maps know about the cursor's light. The depth is as in ChiaroMaterial.
ChiaroShadow chiaro_shadow(ChiaroLightCursor light, float transmissionDepth) {
#ifdef CHIARO_SHADOWS
    vec3 point =
        chiaro_lookupPoint(light.receiver, light.position, light.normal, light.arrival.toLight);
    return chiaro_lookUpShadow(light.index, light.directional, point, light.normal, light.baked,
                               transmissionDepth);
#else
    return chiaro_noShadow(light.directional ? light.baked : 1.0f);
#endif
}

// Private.
ChiaroLightCursor chiaro_stopAt(ChiaroLightCursor light, int index, ChiaroLightRay ray,
                                ChiaroIncidence incidence) {
    light.arrival = chiaro_arrivalOf(index, ray, incidence);
    light.index = index;
    light.cosine = incidence.cosine;
    light.directional = ray.directional;
    light.visibility = chiaro_shadow(light, 1.0f).visibility;
    return light;
}

// Goes to the next light; false when there is none.
bool chiaro_nextLight(inout ChiaroLightCursor light) {
    ChiaroLightRay ray = chiaro_lightRay(vec4(0.0f), vec3(0.0f), false);
    ChiaroIncidence incidence = chiaro_incidence(ray, vec3(0.0f));
    int found = -1;
    while (chiaro_hasMore(light.walk)) {
        int index = chiaro_takeLight(light.walk);
        chiaro_readEntry(light.walk);
        ray = chiaro_rayTo(index, light.position, true);
        if (chiaro_isInRange(ray)) {
            incidence = chiaro_incidenceOf(index, ray, light.facing);
            if (chiaro_mayAdd(incidence, light.twoSided)) {
                found = index;
                break;
            }
        }
    }
    if (found >= 0) {
        light = chiaro_stopAt(light, found, ray, incidence);
    }
    return found >= 0;
}

#endif

#endif
