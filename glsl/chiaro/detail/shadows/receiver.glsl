// What stands between a point and one light, and the light that passes through it.
#ifndef CHIARO_DETAIL_SHADOWS_RECEIVER_GLSL
#define CHIARO_DETAIL_SHADOWS_RECEIVER_GLSL

#include "chiaro/lighting.glsl"

#ifndef __cplusplus
// chiaro::Shadow documents the fields.
struct ChiaroShadow {
    float visibility;
    float thickness;
    float transmittance;
    float texelSize;
    float map;
};
#endif

// What a light has where it has no map.
ChiaroShadow chiaro_noShadow(float visibility) {
    ChiaroShadow shadow;
    shadow.visibility = visibility;
    shadow.thickness = 0.0f;
    shadow.transmittance = 0.0f;
    shadow.texelSize = 0.0f;
    shadow.map = -1.0f;
    return shadow;
}

bool chiaro_transmits(ChiaroMaterial material) {
    return material.transmission != vec3(0.0f);
}

// chiaro_isTwoSided() for a material that may glow from behind.
bool chiaro_isReachedFromBehind(ChiaroMaterial material) {
    return chiaro_transmits(material) || chiaro_isTwoSided(material);
}

// How far from a surface its shadows are looked up. Private; all zero without chiaro_antialias().
struct ChiaroReceiver {
    vec3 retreat;
    float pixel; // a pixel's width, square to the line of sight
    float facetTilt;
    float facetSize;
};

// With multisampling, a pixel's centre may lie off its triangle, and in a corner behind the next
// one. A step of one pixel towards the eye, and one towards the light, brings it out again.
ChiaroReceiver chiaro_receiver(ChiaroSurface surface) {
    float facing = abs(dot(chiaro_geometricNormal(surface), surface.toEye));
    ChiaroReceiver receiver;
    receiver.pixel = surface.pixelSize * facing;
    receiver.retreat = surface.toEye * (receiver.pixel / (facing + surface.facetTilt + 0.015f));
    receiver.facetTilt = surface.facetTilt;
    receiver.facetSize = surface.facetSize;
    return receiver;
}

// Near its terminator, a smooth mesh has triangles that face away from a light which its normals
// still face. Their points rise until they see past the triangle's edge. Light from behind is
// looked up in place, since its way through the surface is what counts.
vec3 chiaro_lookupPoint(ChiaroReceiver receiver, vec3 position, vec3 normal, vec3 toLight) {
    float cosine = dot(normal, toLight);
    float rise = receiver.facetSize * max(receiver.facetTilt - cosine, 0.0f);
    vec3 offset = receiver.retreat + toLight * receiver.pixel + normal * rise;
    return position + offset * (cosine > 0.0f ? 1.0f : 0.0f);
}

vec3 chiaro_lookupPoint(ChiaroSurface surface, vec3 toLight) {
    return chiaro_lookupPoint(chiaro_receiver(surface), surface.position,
                              chiaro_geometricNormal(surface), toLight);
}

// Light from behind a surface that leaves its front, evenly in all directions, if none is absorbed.
vec3 chiaro_transmit(ChiaroMaterial material, ChiaroSurface surface, ChiaroArrival arrival) {
    float scale = chiaro_hasModel(material, CHIARO_MODEL_PBR) ? 1.0f / CHIARO_PI : 1.0f;
    return arrival.diffuse * material.transmission *
           (scale * max(-dot(chiaro_geometricNormal(surface), arrival.toLight), 0.0f));
}

// All the terms of one light.
ChiaroRadiance chiaro_shadeShadowed(ChiaroArrival arrival, ChiaroShadow shadow,
                                    ChiaroMaterial material, ChiaroSurface surface) {
    ChiaroRadiance radiance = chiaro_shade(arrival, shadow.visibility, material, surface);
    radiance.transmission = chiaro_transmit(material, surface, arrival) * shadow.transmittance;
    return radiance;
}

#endif
