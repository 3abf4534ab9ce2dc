// The first stage of shading: what reaches a point from a light, whatever the surface there.
#ifndef CHIARO_ARRIVAL_GLSL
#define CHIARO_ARRIVAL_GLSL

#include "chiaro/falloff.glsl"
#include "chiaro/spot.glsl"

// Ranges are cut to this, which is so far past the largest valid position that no light fades.
#define CHIARO_LONGEST_RANGE 1e15f

// Any kind of light, prepared for the one formula that shades them all. Its fields are private.
struct ChiaroLight {
    bool directional;
    vec3 position;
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
        chiaro_lightWithTerms(vec3(0.0f), CHIARO_UNLIMITED, sun.color * sun.intensity, sun.ambient,
                              sun.diffuse, sun.specular);
    light.directional = true;
    light.cone.axis = chiaro_unitOfAnyLength(sun.direction);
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

// The way from a point to a light. A directional light is at distance 1.
struct ChiaroRay {
    vec3 toLight;
    float distanceSquared;
    float offAxis;
};

// `offset` is the light's position minus the point's.
ChiaroRay chiaro_ray(vec3 offset, vec3 axis, bool directional) {
    ChiaroRay ray;
    ray.toLight = directional ? -axis : chiaro_unit(offset);
    ray.distanceSquared = directional ? 1.0f : dot(offset, offset);
    ray.offAxis = chiaro_offAxis(axis, ray.toLight);
    return ray;
}

ChiaroArrival chiaro_arriveAlong(ChiaroLight light, ChiaroRay ray) {
    ChiaroArrival arrival;
    arrival.toLight = ray.toLight;
    arrival.distance = light.directional ? CHIARO_UNLIMITED : sqrt(ray.distanceSquared);
    arrival.falloff = chiaro_rangeWindow(ray.distanceSquared, light.rangeSquared, light.fade) *
                      chiaro_attenuation(ray.distanceSquared, light.attenuation);
    arrival.cone = chiaro_coneFactor(light.cone, ray.offAxis);
    float strength = arrival.falloff * arrival.cone;
    arrival.ambient = light.ambient * strength;
    arrival.diffuse = light.diffuse * strength;
    arrival.specular = light.specular * strength;
    return arrival;
}

ChiaroArrival chiaro_arrive(ChiaroLight light, vec3 position) {
    return chiaro_arriveAlong(
        light, chiaro_ray(light.position - position, light.cone.axis, light.directional));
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
