// The first stage of shading: what reaches a point from a light, whatever the surface there.
#ifndef CHIARO_ARRIVAL_GLSL
#define CHIARO_ARRIVAL_GLSL

#include "chiaro/detail/lights/falloff.glsl"
#include "chiaro/spot.glsl"

// Ranges are cut to this, which is so far past the largest valid position that no light fades.
#define CHIARO_LONGEST_RANGE 1e15f

// Any kind of light, prepared for the one formula that shades them all. Its fields are private.
struct ChiaroLight {
    bool directional;
    vec3 position; // for a directional light, the unit vector towards it
    float rangeSquared;
    ChiaroCone cone;
    vec3 attenuation;
    int fade;
    vec3 ambient; // each term times colour and intensity
    vec3 diffuse;
    vec3 specular;
};

// A point light with every optional term at its default.
ChiaroLight chiaro_plainLight(vec3 position, float rangeSquared, vec3 color) {
    ChiaroLight light;
    light.directional = false;
    light.position = position;
    light.rangeSquared = rangeSquared;
    light.cone = chiaro_openCone(vec3(0.0f));
    light.attenuation = vec3(0.0f, 0.0f, 1.0f);
    light.fade = CHIARO_FADE_SMOOTH;
    light.ambient = vec3(0.0f);
    light.diffuse = color;
    light.specular = color;
    return light;
}

ChiaroLight chiaro_lightWithTerms(vec3 position, float range, vec3 color, vec3 ambient,
                                  vec3 diffuse, vec3 specular) {
    float reach = clamp(range, 1e-9f, CHIARO_LONGEST_RANGE);
    ChiaroLight light = chiaro_plainLight(position, reach * reach, color * diffuse);
    light.ambient = color * ambient;
    light.specular = color * specular;
    return light;
}

ChiaroLight chiaro_prepare(ChiaroDirectionalLight sun) {
    ChiaroLight light =
        chiaro_lightWithTerms(-chiaro_unitOfAnyLength(sun.direction), CHIARO_UNLIMITED,
                              sun.color * sun.intensity, sun.ambient, sun.diffuse, sun.specular);
    light.directional = true;
    return light;
}

ChiaroLight chiaro_prepare(ChiaroPointLight point) {
    ChiaroLight light =
        chiaro_lightWithTerms(point.position, point.range, point.color * point.intensity,
                              point.ambient, point.diffuse, point.specular);
    light.attenuation = point.attenuation;
    light.fade = int(point.fade);
    return light;
}

ChiaroLight chiaro_prepare(ChiaroSpotLight spot) {
    ChiaroLight light =
        chiaro_lightWithTerms(spot.position, spot.range, spot.color * spot.intensity, spot.ambient,
                              spot.diffuse, spot.specular);
    light.cone = chiaro_cone(spot);
    light.attenuation = spot.attenuation;
    light.fade = int(spot.fade);
    return light;
}

// What arrives along the unit vector `toLight`. A directional light counts as at distance 1.
ChiaroArrival chiaro_arrival(ChiaroLight light, vec3 toLight, float distanceSquared, float falloff,
                             float cone) {
    ChiaroArrival arrival;
    arrival.toLight = toLight;
    arrival.distance = light.directional ? CHIARO_UNLIMITED : sqrt(distanceSquared);
    arrival.falloff = falloff;
    arrival.cone = cone;
    float strength = falloff * cone;
    arrival.ambient = light.ambient * strength;
    arrival.diffuse = light.diffuse * strength;
    arrival.specular = light.specular * strength;
    return arrival;
}

ChiaroArrival chiaro_arrival(ChiaroLight light, vec3 toLight, float distanceSquared) {
    float falloff = chiaro_rangeWindow(distanceSquared, light.rangeSquared, light.fade) *
                    chiaro_attenuation(distanceSquared, light.attenuation);
    return chiaro_arrival(light, toLight, distanceSquared, falloff,
                          chiaro_coneFactor(light.cone, toLight));
}

ChiaroArrival chiaro_arrive(ChiaroLight light, vec3 position) {
    vec3 offset = light.position - position;
    vec3 toLight = light.directional ? light.position : chiaro_unit(offset);
    return chiaro_arrival(light, toLight,
                          light.directional ? 1.0f : chiaro_safeLengthSquared(offset));
}

ChiaroArrival chiaro_arrive(ChiaroDirectionalLight light, vec3 position) {
    return chiaro_arrive(chiaro_prepare(light), position);
}

ChiaroArrival chiaro_arrive(ChiaroPointLight light, vec3 position) {
    return chiaro_arrive(chiaro_prepare(light), position);
}

ChiaroArrival chiaro_arrive(ChiaroSpotLight light, vec3 position) {
    return chiaro_arrive(chiaro_prepare(light), position);
}

#endif
