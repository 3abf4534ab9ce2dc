// Shades a surface with one light: chiaro_shade(), and the stages that it is made of.
#ifndef CHIARO_LIGHTING_GLSL
#define CHIARO_LIGHTING_GLSL

#include "chiaro/arrival.glsl"
#include "chiaro/detail/materials/classic.glsl"
#include "chiaro/detail/materials/pbr.glsl"
#include "chiaro/surface.glsl"
#include "chiaro/detail/materials/toon.glsl"

// The models that are compiled in, one bit each: 1 << CHIARO_MODEL_PBR, say.
#ifndef CHIARO_MODELS
#define CHIARO_MODELS 31
#endif

// A constant wherever CHIARO_MODELS decides it, so unused models cost nothing.
bool chiaro_hasModel(ChiaroMaterial material, int model) {
    int compiled = (CHIARO_MODELS);
    int bit = 1 << model;
    return compiled == bit || ((compiled & bit) != 0 && int(material.model) == model);
}

// No light: where a sum starts.
ChiaroRadiance chiaro_radiance() {
    ChiaroRadiance none;
    none.ambient = vec3(0.0f);
    none.diffuse = vec3(0.0f);
    none.specular = vec3(0.0f);
    none.transmission = vec3(0.0f);
    none.indirect = vec3(0.0f);
    return none;
}

ChiaroRadiance chiaro_add(ChiaroRadiance a, ChiaroRadiance b) {
    a.ambient += b.ambient;
    a.diffuse += b.diffuse;
    a.specular += b.specular;
    a.transmission += b.transmission;
    a.indirect += b.indirect;
    return a;
}

// chiaro_respond() for a loop, which works out chiaro_pbrTerms() once beforehand and has
// chiaro_lightCosine() at hand.
ChiaroResponse chiaro_respond(ChiaroMaterial material, ChiaroSurface surface, ChiaroArrival arrival,
                              ChiaroPbrTerms terms, float lightCosine) {
    ChiaroResponse response;
    if (chiaro_hasModel(material, CHIARO_MODEL_PBR)) {
        response = chiaro_pbr(terms, surface, arrival.toLight, lightCosine);
    } else if (chiaro_hasModel(material, CHIARO_MODEL_BLINN_PHONG)) {
        response = chiaro_blinnPhong(material, surface, arrival.toLight, lightCosine);
    } else if (chiaro_hasModel(material, CHIARO_MODEL_PHONG)) {
        response = chiaro_phong(material, surface, arrival.toLight, lightCosine);
    } else if (chiaro_hasModel(material, CHIARO_MODEL_TOON)) {
        response = chiaro_toon(material, surface, arrival);
    } else {
        response = chiaro_lambert(lightCosine);
    }
    return chiaro_hasModel(material, CHIARO_MODEL_TOON)
               ? response // whose bands follow the horizon by themselves
               : chiaro_aboveHorizon(response, surface, arrival.toLight, lightCosine);
}

// The response of the material's model, less the colours that chiaro_tint() applies to the sum.
ChiaroResponse chiaro_respond(ChiaroMaterial material, ChiaroSurface surface,
                              ChiaroArrival arrival) {
    return chiaro_respond(material, surface, arrival, chiaro_pbrTerms(material, surface),
                          chiaro_lightCosine(surface, arrival.toLight));
}

// Adds one light to a sum. Visibility is 1 in the open and 0 in a cast shadow.
ChiaroRadiance chiaro_accumulate(ChiaroRadiance sum, ChiaroArrival arrival, float visibility,
                                 ChiaroResponse response) {
    sum.ambient += arrival.ambient;
    sum.diffuse +=
        arrival.diffuse * (response.diffuse * visibility + response.shadowed * (1.0f - visibility));
    sum.specular += arrival.specular * (response.specular * visibility);
    return sum;
}

// Applies the material's ambient and diffuse colours, once, to a sum of chiaro_respond().
ChiaroRadiance chiaro_tint(ChiaroMaterial material, ChiaroRadiance sum) {
    sum.ambient *= material.ambient;
    if (chiaro_hasModel(material, CHIARO_MODEL_PBR)) {
        sum.diffuse *= chiaro_pbrDiffuseColor(material);
    } else if (!chiaro_hasModel(material, CHIARO_MODEL_TOON)) {
        sum.diffuse *= material.diffuse;
    }
    return sum;
}

// Whether a light behind the surface adds more than its ambient term: toon colours that side too.
bool chiaro_isTwoSided(ChiaroMaterial material) {
    return chiaro_hasModel(material, CHIARO_MODEL_TOON);
}

ChiaroRadiance chiaro_shade(ChiaroArrival arrival, float visibility, ChiaroMaterial material,
                            ChiaroSurface surface) {
    ChiaroResponse response = chiaro_respond(material, surface, arrival);
    return chiaro_tint(material,
                       chiaro_accumulate(chiaro_radiance(), arrival, visibility, response));
}

ChiaroRadiance chiaro_shade(ChiaroDirectionalLight light, ChiaroMaterial material,
                            ChiaroSurface surface) {
    return chiaro_shade(chiaro_arrive(light, surface.position), 1.0f, material, surface);
}

ChiaroRadiance chiaro_shade(ChiaroPointLight light, ChiaroMaterial material,
                            ChiaroSurface surface) {
    return chiaro_shade(chiaro_arrive(light, surface.position), 1.0f, material, surface);
}

ChiaroRadiance chiaro_shade(ChiaroSpotLight light, ChiaroMaterial material, ChiaroSurface surface) {
    return chiaro_shade(chiaro_arrive(light, surface.position), 1.0f, material, surface);
}

// The linear, unclamped colour of a surface.
vec3 chiaro_color(ChiaroMaterial material, ChiaroRadiance radiance) {
    return radiance.ambient + radiance.diffuse + radiance.specular + radiance.transmission +
           radiance.indirect + material.emission;
}

#endif
