// How a prepared light is stored for scene.glsl. Private. Each row is one vec4, and two signs say
// how many of them a reader needs, so a light pays only for what it uses:
//
//   place     position      range^2     negative: read aim
//   aim       cone axis     cone edge   negative: read the last three rows
//   tint      diffuse       cone sharpness
//   falloff   attenuation   cone exponent
//   ambient   ambient       fade
//   specular  specular      -
#ifndef CHIARO_DETAIL_LIGHTS_ROWS_GLSL
#define CHIARO_DETAIL_LIGHTS_ROWS_GLSL

#include "chiaro/arrival.glsl"

#define CHIARO_ROW_PLACE 0
#define CHIARO_ROW_AIM 1
#define CHIARO_ROW_TINT 2
#define CHIARO_ROW_FALLOFF 3
#define CHIARO_ROW_AMBIENT 4
#define CHIARO_ROW_SPECULAR 5
#define CHIARO_ROW_COUNT 6

// The squared range that marks a directional light.
#define CHIARO_DIRECTIONAL_RANGE 1e36f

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
    bool aimed = extras || light.cone.edge != CHIARO_NO_EDGE;
    float rangeSquared = light.directional ? CHIARO_DIRECTIONAL_RANGE : light.rangeSquared;

    ChiaroLightRows rows;
    rows.place = vec4(light.position, aimed ? -rangeSquared : rangeSquared);
    rows.aim = vec4(light.cone.axis, extras ? -light.cone.edge : light.cone.edge);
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

bool chiaro_isDirectional(vec4 place) {
    return abs(place.w) >= CHIARO_DIRECTIONAL_RANGE;
}

// A light is read in steps, each of which may show that it adds nothing: the ray to it, for its
// range; its incidence, for its cone and its side of the surface; and only then its colours.
struct ChiaroLightRay {
    vec4 place;
    bool directional;
    vec3 offset; // from the point to the light
    float distanceSquared;
};

ChiaroLightRay chiaro_lightRay(vec4 place, vec3 position, bool mayBeDirectional) {
    ChiaroLightRay ray;
    ray.place = place;
    ray.directional = mayBeDirectional && chiaro_isDirectional(place);
    // Arithmetic takes a GPU half the instructions that choosing would.
    float placed = mayBeDirectional ? step(abs(place.w), 0.5f * CHIARO_DIRECTIONAL_RANGE) : 1.0f;
    ray.offset = vec3(place) - position * placed;
    ray.distanceSquared = ray.directional ? 1.0f : chiaro_safeLengthSquared(ray.offset);
    return ray;
}

bool chiaro_isInRange(ChiaroLightRay ray) {
    return ray.distanceSquared <= abs(ray.place.w);
}

#define CHIARO_OUTSIDE (-1.0f)

struct ChiaroIncidence {
    float perDistance;
    float cosine; // with the normal, and 0 from behind
    float cone;   // the penumbra's factor, or CHIARO_OUTSIDE
    bool extras;
};

// As if the light were not aimed.
ChiaroIncidence chiaro_incidence(ChiaroLightRay ray, vec3 normal) {
    ChiaroIncidence incidence;
    incidence.perDistance = inversesqrt(ray.distanceSquared);
    incidence.cosine = chiaro_saturate(dot(normal, ray.offset) * incidence.perDistance);
    incidence.cone = 1.0f;
    incidence.extras = false;
    return incidence;
}

// Not kept in the incidence: worked out where it is used, it merges into multiply-adds.
vec3 chiaro_toLight(ChiaroLightRay ray, ChiaroIncidence incidence) {
    return ray.offset * incidence.perDistance;
}

// Negative outside the cone.
float chiaro_coneMargin(vec4 aim, vec3 toLight) {
    return abs(aim.w) - chiaro_offAxis(vec3(aim), toLight);
}

// A light with extras may have an ambient term, which reaches every side.
bool chiaro_mayAdd(ChiaroIncidence incidence, bool twoSided) {
    bool isInCone = incidence.cone >= 0.0f;
    bool isInFront = incidence.cosine > 0.0f;
    return isInCone && (isInFront || twoSided || incidence.extras);
}

ChiaroLight chiaro_unpackLight(ChiaroLightRay ray, vec4 tint) {
    ChiaroLight light = chiaro_plainLight(vec3(ray.place), abs(ray.place.w), vec3(tint));
    light.directional = ray.directional;
    return light;
}

ChiaroArrival chiaro_plainArrival(ChiaroLightRay ray, ChiaroIncidence incidence, vec4 tint) {
    ChiaroLight light = chiaro_unpackLight(ray, tint);
    float falloff =
        chiaro_plainFalloff(ray.distanceSquared, incidence.perDistance, light.rangeSquared);
    return chiaro_arrival(light, chiaro_toLight(ray, incidence), ray.distanceSquared, falloff,
                          incidence.cone);
}

ChiaroArrival chiaro_fullArrival(ChiaroLightRay ray, ChiaroIncidence incidence, vec4 aim, vec4 tint,
                                 vec4 falloff, vec4 ambient, vec4 specular) {
    ChiaroLight light = chiaro_unpackLight(ray, tint);
    light.cone.axis = vec3(aim);
    light.cone.edge = abs(aim.w);
    light.cone.sharpness = tint.w;
    light.cone.exponent = falloff.w;
    light.attenuation = vec3(falloff);
    light.ambient = vec3(ambient);
    light.fade = int(ambient.w);
    light.specular = vec3(specular);
    return chiaro_arrival(light, chiaro_toLight(ray, incidence), ray.distanceSquared);
}

#endif
