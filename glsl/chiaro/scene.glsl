// Shades a surface with all the lights that gl::Lighting has bound, in any shader stage.
#ifndef CHIARO_SCENE_GLSL
#define CHIARO_SCENE_GLSL

#include "chiaro/indirect.glsl"
#include "chiaro/light_walk.glsl"
#include "chiaro/lighting.glsl"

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
    ChiaroLightWalk walk; // private
};

// Like chiaro_lightsAt(), but may skip lights behind a normal that have no ambient term.
ChiaroLightCursor chiaro_lightsFacing(vec3 position, vec3 normal) {
    return ChiaroLightCursor(ChiaroArrival(vec3(0), 0.0f, 0.0f, 0.0f, vec3(0), vec3(0), vec3(0)),
                             1.0f, -1,
                             chiaro_lightWalk(position, normal, chiaro_lightList(position)));
}

// A cursor over every light whose range and cone hold a position, in no fixed order.
ChiaroLightCursor chiaro_lightsAt(vec3 position) {
    return chiaro_lightsFacing(position, vec3(0.0f));
}

bool chiaro_nextLight(inout ChiaroLightCursor light) {
    return chiaro_walk(light.walk, light.index, light.arrival);
}

// Shades a surface with the lights that a cursor has left, and the scene's ambient colour.
ChiaroRadiance chiaro_shade(ChiaroLightCursor light, ChiaroMaterial material,
                            ChiaroSurface surface) {
    ChiaroRadiance sum = chiaro_radiance();
    sum.ambient = chiaro_sceneAmbient();
    while (chiaro_nextLight(light)) {
        sum = chiaro_accumulate(sum, light.arrival, light.visibility,
                                chiaro_respond(material, surface, light.arrival));
    }
    return chiaro_tint(material, sum);
}

ChiaroRadiance chiaro_shadeScene(ChiaroMaterial material, ChiaroSurface surface) {
    ChiaroRadiance radiance = chiaro_shade(
        chiaro_lightsFacing(surface.position, chiaro_litSide(material, surface)), material, surface);
#if defined(CHIARO_SKY) || defined(CHIARO_BOUNCE)
    radiance.indirect = chiaro_indirect(material, surface);
#endif
    return radiance;
}

#endif
