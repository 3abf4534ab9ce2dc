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

// A light is read in steps, each of which may show that it adds nothing: its range, then a glance
// at its cone and its side of the surface, and only then its colours.
struct ChiaroReach {
    vec4 place;
    bool directional;
    vec3 offset; // from the point to the light
    float distanceSquared;
};

ChiaroReach chiaro_reach(vec4 place, vec3 position, bool mayBeDirectional) {
    ChiaroReach reach;
    reach.place = place;
    reach.directional = mayBeDirectional && chiaro_isDirectional(place);
    // Arithmetic takes a GPU half the instructions that choosing would.
    float placed = mayBeDirectional ? step(abs(place.w), 0.5f * CHIARO_DIRECTIONAL_RANGE) : 1.0f;
    reach.offset = vec3(place) - position * placed;
    reach.distanceSquared = reach.directional ? 1.0f : chiaro_safeLengthSquared(reach.offset);
    return reach;
}

bool chiaro_isInRange(ChiaroReach reach) {
    return reach.distanceSquared <= abs(reach.place.w);
}

#define CHIARO_OUTSIDE (-1.0f)

struct ChiaroGlance {
    float perDistance;
    float cosine; // with the normal, and 0 from behind
    float cone;   // the penumbra's factor, or CHIARO_OUTSIDE
    bool extras;
};

// As if the light were not aimed.
ChiaroGlance chiaro_glance(ChiaroReach reach, vec3 normal) {
    ChiaroGlance glance;
    glance.perDistance = inversesqrt(reach.distanceSquared);
    glance.cosine = chiaro_saturate(dot(normal, reach.offset) * glance.perDistance);
    glance.cone = 1.0f;
    glance.extras = false;
    return glance;
}

// Not kept in the glance: worked out where it is used, it merges into multiply-adds.
vec3 chiaro_toLight(ChiaroReach reach, ChiaroGlance glance) {
    return reach.offset * glance.perDistance;
}

// Negative outside the cone.
float chiaro_coneMargin(vec4 aim, vec3 toLight) {
    return abs(aim.w) - chiaro_offAxis(vec3(aim), toLight);
}

// A light with extras may have an ambient term, which reaches every side.
bool chiaro_mayAdd(ChiaroGlance glance, bool twoSided) {
    bool isInCone = glance.cone >= 0.0f;
    bool isInFront = glance.cosine > 0.0f;
    return isInCone && (isInFront || twoSided || glance.extras);
}

ChiaroLight chiaro_unpackLight(ChiaroReach reach, vec4 tint) {
    ChiaroLight light = chiaro_plainLight(vec3(reach.place), abs(reach.place.w), vec3(tint));
    light.directional = reach.directional;
    return light;
}

ChiaroArrival chiaro_plainArrival(ChiaroReach reach, ChiaroGlance glance, vec4 tint) {
    ChiaroLight light = chiaro_unpackLight(reach, tint);
    float falloff =
        chiaro_plainFalloff(reach.distanceSquared, glance.perDistance, light.rangeSquared);
    return chiaro_arrival(light, chiaro_toLight(reach, glance), reach.distanceSquared, falloff,
                          glance.cone);
}

ChiaroArrival chiaro_fullArrival(ChiaroReach reach, ChiaroGlance glance, vec4 aim, vec4 tint,
                                 vec4 falloff, vec4 ambient, vec4 specular) {
    ChiaroLight light = chiaro_unpackLight(reach, tint);
    light.cone.axis = vec3(aim);
    light.cone.edge = abs(aim.w);
    light.cone.sharpness = tint.w;
    light.cone.exponent = falloff.w;
    light.attenuation = vec3(falloff);
    light.ambient = vec3(ambient);
    light.fade = int(ambient.w);
    light.specular = vec3(specular);
    return chiaro_arrival(light, chiaro_toLight(reach, glance), reach.distanceSquared);
}

#endif
