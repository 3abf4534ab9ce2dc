// Views that take a picture apart. chiaro/debug.hpp documents them.
#ifndef CHIARO_DEBUG_GLSL
#define CHIARO_DEBUG_GLSL

#include "chiaro/heat.glsl"
#include "chiaro/scene.glsl"

#define CHIARO_DEBUG_OFF 0
#define CHIARO_DEBUG_NORMALS 1
#define CHIARO_DEBUG_AMBIENT 2
#define CHIARO_DEBUG_DIFFUSE 3
#define CHIARO_DEBUG_SPECULAR 4
#define CHIARO_DEBUG_TRANSMISSION 5
#define CHIARO_DEBUG_INDIRECT 6
#define CHIARO_DEBUG_EMISSION 7
#define CHIARO_DEBUG_SHADOWS 8
#define CHIARO_DEBUG_ONE_LIGHT 9
#define CHIARO_DEBUG_LIGHT_COUNT 10

// A view of one term, or else the sum of them all.
vec3 chiaro_debugTerm(int view, ChiaroMaterial material, ChiaroRadiance radiance) {
    switch (view) {
    case CHIARO_DEBUG_AMBIENT:
        return radiance.ambient;
    case CHIARO_DEBUG_DIFFUSE:
        return radiance.diffuse;
    case CHIARO_DEBUG_SPECULAR:
        return radiance.specular;
    case CHIARO_DEBUG_TRANSMISSION:
        return radiance.transmission;
    case CHIARO_DEBUG_INDIRECT:
        return radiance.indirect;
    case CHIARO_DEBUG_EMISSION:
        return material.emission;
    default:
        return chiaro_color(material, radiance);
    }
}

// The shadows of the lights that a cursor has left, each weighted by how strongly it arrives.
vec3 chiaro_debugShadows(ChiaroLightCursor light, ChiaroSurface surface) {
    const vec3 formShadow = vec3(0.02f, 0.1f, 0.8f);
    const vec3 castShadow = vec3(0.8f, 0.03f, 0.02f);
    vec4 sum = vec4(0.0f);
    while (chiaro_nextLight(light)) {
        float cosine = chiaro_signedCosine(surface, light.arrival.toLight);
        vec3 color = cosine > 0.0f ? mix(castShadow, vec3(1.0f), light.visibility) : formShadow;
        sum += vec4(color, 1.0f) * dot(light.arrival.diffuse + light.arrival.specular, vec3(1.0f));
    }
    return sum.w > 0.0f ? sum.xyz / sum.w : vec3(0.0f);
}

// Takes the place of chiaro_color(material, chiaro_shadeScene(material, surface, baked)).
// `light` is the index in LightSet::ids() of the light that CHIARO_DEBUG_ONE_LIGHT shows.
vec3 chiaro_debugColor(int view, int light, ChiaroMaterial material, ChiaroSurface surface,
                       float baked) {
    if (view == CHIARO_DEBUG_NORMALS) {
        return chiaro_srgbToLinear(0.5f + 0.5f * surface.normal);
    }
    if (view == CHIARO_DEBUG_LIGHT_COUNT) {
        float relief = 0.7f + 0.3f * abs(dot(surface.normal, surface.toEye));
        int count = chiaro_lightCount(chiaro_cursor(surface, chiaro_isTwoSided(material)));
        return chiaro_heat(float(count)) * relief;
    }
    ChiaroLightCursor cursor = chiaro_lightsAt(surface);
    cursor.baked = baked;
    if (view == CHIARO_DEBUG_SHADOWS) {
        return chiaro_debugShadows(cursor, surface);
    }
    if (view == CHIARO_DEBUG_ONE_LIGHT) {
        ChiaroRadiance radiance = chiaro_radiance();
        while (chiaro_nextLight(cursor)) {
            if (cursor.index == light) {
                ChiaroShadow shadow = chiaro_shadow(cursor, material.transmissionDepth);
                radiance = chiaro_shadeShadowed(cursor.arrival, shadow, material, surface);
            }
        }
        material.emission = vec3(0.0f);
        return chiaro_color(material, radiance);
    }
    return chiaro_debugTerm(view, material, chiaro_shadeScene(material, surface, baked));
}

vec3 chiaro_debugColor(int view, int light, ChiaroMaterial material, ChiaroSurface surface) {
    return chiaro_debugColor(view, light, material, surface, 1.0f);
}

#endif
