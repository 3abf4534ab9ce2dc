// Shades a surface with all the lights that gl::Lighting has bound, in any shader stage.
#ifndef CHIARO_SCENE_GLSL
#define CHIARO_SCENE_GLSL

#include "chiaro/cursor.glsl"
#include "chiaro/indirect.glsl"
#include "chiaro/lighting.glsl"

#ifdef CHIARO_SHADOWS
#include "chiaro/usual_sun.glsl"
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

// Adds the cursor's light to a sum that chiaro_tint() has yet to see.
ChiaroRadiance chiaro_addLight(ChiaroRadiance sum, ChiaroLightCursor light, ChiaroMaterial material,
                               ChiaroSurface surface, ChiaroPbrTerms terms) {
    sum = chiaro_accumulate(sum, light.arrival, light.visibility,
                            chiaro_respond(material, surface, light.arrival, terms));
#ifdef CHIARO_SHADOWS
    if (chiaro_transmits(material) && dot(surface.normal, light.arrival.toLight) < 0.0f) {
        sum.transmission += chiaro_transmit(material, surface, light.arrival) *
                            chiaro_shadow(light, material.transmissionDepth).transmittance;
    }
#endif
    return sum;
}

// Private. The cursor's steps with the shading inside the branch that finds a light, and constant
// flags for what the light cannot be. A GPU runs that much faster than a loop in a loop.
ChiaroRadiance chiaro_tryLight(ChiaroRadiance sum, ChiaroLightCursor light, int index,
                               bool mayBeDirectional, bool mayHaveExtras, ChiaroMaterial material,
                               ChiaroSurface surface, ChiaroPbrTerms terms) {
    ChiaroReach reach = chiaro_reachOf(index, light.position, mayBeDirectional);
    if (chiaro_isInRange(reach)) {
        ChiaroGlance glance = chiaro_glanceAt(index, reach);
        if (mayHaveExtras ? chiaro_mayAdd(glance, light.litSide)
                          : chiaro_isLit(glance, light.litSide)) {
            sum = chiaro_addLight(sum, chiaro_stopAt(light, index, reach, glance, mayHaveExtras),
                                  material, surface, terms);
        }
    }
    return sum;
}

// Private. Adds either the unlisted lights of a new cursor, from `first` on, or the listed ones.
ChiaroRadiance chiaro_tryLights(ChiaroRadiance sum, ChiaroLightCursor light, int first, bool listed,
                                bool mayHaveExtras, ChiaroMaterial material,
                                ChiaroSurface surface) {
    ChiaroPbrTerms terms = chiaro_pbrTerms(material, surface);
    ivec2 range =
        listed ? ivec2(light.list.begin, light.list.end) : ivec2(first, light.list.unlisted);
    // Reads one entry ahead, for which the pool always has room.
    int next = listed ? texelFetch(chiaro_lists, range.x).x : range.x;
    for (int i = range.x; i < range.y;) {
        int index = next;
        ++i;
        next = listed ? texelFetch(chiaro_lists, i).x : i;
        sum = chiaro_tryLight(sum, light, index, !listed, mayHaveExtras, material, surface, terms);
    }
    return sum;
}

// `baked` is the visibility of directional lights wherever no shadow map covers the surface.
ChiaroRadiance chiaro_shadeScene(ChiaroMaterial material, ChiaroSurface surface, float baked) {
    ChiaroLightCursor light = chiaro_lightsFacing(surface.position, surface.normal);
    light.baked = baked;
    ChiaroRadiance sum = chiaro_radiance();
#ifdef CHIARO_SHADOWS
    light.litSide = chiaro_reachedSide(material, surface);
    int first = chiaro_addUsualSun(sum, material, surface) ? 1 : 0;
#else
    light.litSide = chiaro_litSide(material, surface);
    int first = 0;
#endif

#if defined(CHIARO_PLAIN_LIGHTS)
    bvec2 extras = bvec2(false);
#elif defined(CHIARO_SHADOWS)
    // Beside a shadow lookup extras cost little, and each loop is one more copy of it to compile.
    bvec2 extras = bvec2(true);
#else
    bvec2 extras = notEqual(chiaro_scene.extrasCounts, ivec2(0));
#endif
    sum = extras.x ? chiaro_tryLights(sum, light, first, false, true, material, surface)
                   : chiaro_tryLights(sum, light, first, false, false, material, surface);
    sum = extras.y ? chiaro_tryLights(sum, light, first, true, true, material, surface)
                   : chiaro_tryLights(sum, light, first, true, false, material, surface);
    sum.ambient += chiaro_sceneAmbient();
    ChiaroRadiance radiance = chiaro_tint(material, sum);
#if defined(CHIARO_SKY) || defined(CHIARO_BOUNCE)
    radiance.indirect = chiaro_indirect(material, surface);
#endif
    return radiance;
}

ChiaroRadiance chiaro_shadeScene(ChiaroMaterial material, ChiaroSurface surface) {
    return chiaro_shadeScene(material, surface, 1.0f);
}

#endif
