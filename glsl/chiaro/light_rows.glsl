// How a prepared light is stored for scene.glsl. Private. Each row is one vec4, and two signs say
// how many of them a reader needs, so a light pays only for what it uses:
//
//   place     position      range^2     negative: read aim
//   aim       cone axis     cone edge   negative: read the last three rows
//   tint      diffuse       cone sharpness
//   falloff   attenuation   cone exponent
//   ambient   ambient       fade
//   specular  specular      -
#ifndef CHIARO_LIGHT_ROWS_GLSL
#define CHIARO_LIGHT_ROWS_GLSL

#include "chiaro/arrival.glsl"

#define CHIARO_ROW_PLACE 0
#define CHIARO_ROW_AIM 1
#define CHIARO_ROW_TINT 2
#define CHIARO_ROW_FALLOFF 3
#define CHIARO_ROW_AMBIENT 4
#define CHIARO_ROW_SPECULAR 5
#define CHIARO_ROW_COUNT 6

// The cone edge that marks a directional light.
#define CHIARO_DIRECTIONAL_EDGE 16.0f

struct ChiaroLightRows {
    vec4 place;
    vec4 aim;
    vec4 tint;
    vec4 falloff;
    vec4 ambient;
    vec4 specular;
};

ChiaroLightRows chiaro_packLight(ChiaroLight light) {
    ChiaroLight plain = chiaro_plainLight(light.position, light.rangeSquared, light.diffuse);
    bool extras = light.attenuation != plain.attenuation || light.fade != plain.fade ||
                  light.ambient != plain.ambient || light.specular != plain.specular ||
                  light.cone.exponent > 0.0f;
    float edge = light.directional ? CHIARO_DIRECTIONAL_EDGE : light.cone.edge;
    bool aimed = extras || edge != CHIARO_NO_EDGE;

    ChiaroLightRows rows;
    rows.place = vec4(light.position, aimed ? -light.rangeSquared : light.rangeSquared);
    rows.aim = vec4(light.cone.axis, extras ? -edge : edge);
    rows.tint = vec4(light.diffuse, light.cone.sharpness);
    rows.falloff = vec4(light.attenuation, light.cone.exponent);
    rows.ambient = vec4(light.ambient, float(light.fade));
    rows.specular = vec4(light.specular, 0.0f);
    return rows;
}

bool chiaro_isAimed(vec4 place) {
    return place.w < 0.0f;
}

bool chiaro_hasExtras(vec4 aim) {
    return aim.w < 0.0f;
}

bool chiaro_isDirectional(vec4 aim) {
    return abs(aim.w) == CHIARO_DIRECTIONAL_EDGE;
}

ChiaroRay chiaro_ray(vec3 offset, vec4 aim) {
    return chiaro_ray(offset, vec3(aim), chiaro_isDirectional(aim));
}

// Whether a point is outside the cone, or faces away from a light that has no ambient term.
bool chiaro_canSkip(ChiaroRay ray, vec4 aim, vec3 litSide) {
    return ray.offAxis > abs(aim.w) || (dot(ray.toLight, litSide) < 0.0f && !chiaro_hasExtras(aim));
}

ChiaroLight chiaro_unpackLight(vec4 place, vec4 aim, vec4 tint) {
    ChiaroLight light = chiaro_plainLight(vec3(place), abs(place.w), vec3(tint));
    light.directional = chiaro_isDirectional(aim);
    light.cone.axis = vec3(aim);
    light.cone.edge = abs(aim.w);
    light.cone.sharpness = tint.w;
    return light;
}

ChiaroLight chiaro_unpackExtras(ChiaroLight light, vec4 falloff, vec4 ambient, vec4 specular) {
    light.attenuation = vec3(falloff);
    light.cone.exponent = falloff.w;
    light.ambient = vec3(ambient);
    light.fade = int(ambient.w);
    light.specular = vec3(specular);
    return light;
}

#endif
