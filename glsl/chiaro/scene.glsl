// Shades a surface with all the lights that gl::Lighting has bound, in any shader stage.
#ifndef CHIARO_SCENE_GLSL
#define CHIARO_SCENE_GLSL

#include "chiaro/indirect.glsl"
#include "chiaro/light_walk.glsl"
#include "chiaro/lighting.glsl"
#include "chiaro/shadow.glsl"

#ifdef CHIARO_SHADOWS
#include "chiaro/shadow_lookup.glsl"
#endif

// A position minus the eye's: small near the camera, however far that is from the origin.
vec3 chiaro_fromEye(vec3 position) {
    return position - chiaro_scene.eye;
}

// Unit length. The same everywhere in an orthographic view.
vec3 chiaro_toEye(vec3 position) {
    return chiaro_unit(chiaro_scene.backward - chiaro_fromEye(position) * chiaro_scene.perspective);
}

// A surface in world space as the view sees it. Normalises the normal.
ChiaroSurface chiaro_surface(vec3 position, vec3 normal) {
    ChiaroSurface surface = chiaro_surface(position, normal, normal);
    surface.toEye = chiaro_toEye(position);
    return surface;
}

vec3 chiaro_sceneAmbient() {
    return chiaro_scene.ambient;
}

// How many lights a cursor at this position has to look at.
int chiaro_lightCount(vec3 position) {
    ChiaroLightList list = chiaro_lightList(position);
    return list.unlisted + list.end - list.begin;
}

// ChiaroLightCursor light = chiaro_lightsAt(position);
// while (chiaro_nextLight(light)) { ... light.arrival ... }
struct ChiaroLightCursor {
    ChiaroArrival arrival;
    float visibility;     // 1 in the open, 0 in a cast shadow
    int index;            // into LightSet::ids()
    float baked;          // yours to set: a directional light's visibility where it has no map
    vec3 normal;          // yours to set, or zero: keeps shadows off convex edges
    ChiaroLightWalk walk; // private
};

// Like chiaro_lightsAt(), but may skip lights behind a normal that have no ambient term.
ChiaroLightCursor chiaro_lightsFacing(vec3 position, vec3 normal) {
    return ChiaroLightCursor(ChiaroArrival(vec3(0), 0.0f, 0.0f, 0.0f, vec3(0), vec3(0), vec3(0)),
                             1.0f, -1, 1.0f, normal,
                             chiaro_lightWalk(position, normal, chiaro_lightList(position)));
}

// A cursor over every light whose range and cone hold a position, in no fixed order.
ChiaroLightCursor chiaro_lightsAt(vec3 position) {
    return chiaro_lightsFacing(position, vec3(0.0f));
}

// All that the maps know about the cursor's light. The depth is as in ChiaroMaterial.
ChiaroShadow chiaro_shadow(ChiaroLightCursor light, float transmissionDepth) {
#ifdef CHIARO_SHADOWS
    return chiaro_lookUpShadow(light.index, chiaro_isSun(light.arrival), light.walk.position,
                               light.normal, light.baked, transmissionDepth);
#else
    return chiaro_noShadow(chiaro_isSun(light.arrival) ? light.baked : 1.0f);
#endif
}

bool chiaro_nextLight(inout ChiaroLightCursor light) {
    if (!chiaro_walk(light.walk, light.index, light.arrival)) {
        return false;
    }
    light.visibility = chiaro_shadow(light, 1.0f).visibility;
    return true;
}

// Shades a surface with the lights that a cursor has left, and the scene's ambient colour.
ChiaroRadiance chiaro_shade(ChiaroLightCursor light, ChiaroMaterial material,
                            ChiaroSurface surface) {
    ChiaroRadiance sum = chiaro_radiance();
    sum.ambient = chiaro_sceneAmbient();
    light.normal = surface.normal;
    while (chiaro_nextLight(light)) {
        sum = chiaro_accumulate(sum, light.arrival, light.visibility,
                                chiaro_respond(material, surface, light.arrival));
#ifdef CHIARO_SHADOWS
        if (chiaro_transmits(material) && dot(surface.normal, light.arrival.toLight) < 0.0f) {
            sum.transmission += chiaro_transmit(material, surface, light.arrival) *
                                chiaro_shadow(light, material.transmissionDepth).transmittance;
        }
#endif
    }
    return chiaro_tint(material, sum);
}

// `baked` is the visibility of directional lights wherever no shadow map covers the surface.
ChiaroRadiance chiaro_shadeScene(ChiaroMaterial material, ChiaroSurface surface, float baked) {
#ifdef CHIARO_SHADOWS
    vec3 side = chiaro_reachedSide(material, surface);
#else
    vec3 side = chiaro_litSide(material, surface);
#endif
    ChiaroLightCursor light = chiaro_lightsFacing(surface.position, side);
    light.baked = baked;
    ChiaroRadiance radiance = chiaro_shade(light, material, surface);
#if defined(CHIARO_SKY) || defined(CHIARO_BOUNCE)
    radiance.indirect = chiaro_indirect(material, surface);
#endif
    return radiance;
}

ChiaroRadiance chiaro_shadeScene(ChiaroMaterial material, ChiaroSurface surface) {
    return chiaro_shadeScene(material, surface, 1.0f);
}

#endif
