// Shades a surface with all the lights that gl::Lighting has bound, in any shader stage.
#ifndef CHIARO_SCENE_GLSL
#define CHIARO_SCENE_GLSL

#include "chiaro/detail/lights/cursor.glsl"
#include "chiaro/detail/indirect/surroundings.glsl"
#include "chiaro/lighting.glsl"

#ifdef CHIARO_SHADOWS
#include "chiaro/detail/shadows/sun_fast_path.glsl"
#endif

// A position minus the eye's: small near the camera, however far that is from the origin.
vec3 chiaro_fromEye(vec3 position) {
    return position - chiaro_scene.eye;
}

// Unit length. The same everywhere in an orthographic view.
vec3 chiaro_toEye(vec3 position) {
    return chiaro_unit(chiaro_scene.viewpoint - position * chiaro_scene.perspective);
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
                            chiaro_respond(material, surface, light.arrival, terms, light.cosine));
#ifdef CHIARO_SHADOWS
    if (chiaro_transmits(material) && dot(light.normal, light.arrival.toLight) < 0.0f) {
        sum.transmission += chiaro_transmit(material, surface, light.arrival) *
                            chiaro_shadow(light, material.transmissionDepth).transmittance;
    }
#endif
    return sum;
}

// `baked` is the visibility of directional lights wherever no shadow map covers the surface.
ChiaroRadiance chiaro_shadeScene(ChiaroMaterial material, ChiaroSurface surface, float baked) {
#ifdef CHIARO_SHADOWS
    bool twoSided = chiaro_isReachedFromBehind(material);
#else
    bool twoSided = chiaro_isTwoSided(material);
#endif
    ChiaroLightCursor light = chiaro_cursor(surface, twoSided);
    light.baked = baked;
    ChiaroRadiance sum = chiaro_radiance();
#ifdef CHIARO_SHADOWS
    light.walk.firstUnlisted = chiaro_sunFastPath(sum, material, surface) ? 1 : 0;
#endif
    ChiaroPbrTerms terms = chiaro_pbrTerms(material, surface);

    // Both loops take the cursor's steps, with the shading inside the branch that finds a light: a
    // GPU runs that much faster than a loop in a loop. The first leaves out all that a plain point
    // light does not need.
    while (light.walk.entry < CHIARO_AIMED_ENTRY) {
        int index = chiaro_lightOfEntry(light.walk.entry);
        ++light.walk.at;
        chiaro_readEntry(light.walk);
        ChiaroLightRay ray = chiaro_rayTo(index, light.position, false);
        ChiaroIncidence incidence = chiaro_incidence(ray, surface.normal);
        if (all(bvec2(chiaro_isInRange(ray), chiaro_mayAdd(incidence, twoSided)))) {
            sum = chiaro_addLight(sum, chiaro_stopAt(light, index, ray, incidence), material,
                                  surface, terms);
        }
    }
    while (chiaro_hasMore(light.walk)) {
        int index = chiaro_takeLight(light.walk);
        ChiaroLightRay ray = chiaro_rayTo(index, light.position, true);
        if (chiaro_isInRange(ray)) {
            ChiaroIncidence incidence = chiaro_incidenceOf(index, ray, surface.normal);
            if (chiaro_mayAdd(incidence, twoSided)) {
                sum = chiaro_addLight(sum, chiaro_stopAt(light, index, ray, incidence), material,
                                      surface, terms);
            }
        }
        chiaro_readEntry(light.walk);
    }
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
