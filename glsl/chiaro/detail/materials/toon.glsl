// Cel shading: flat bands, a crisp highlight and a rim. Each light is banded alone and the results
// add, so every edge stays crisp under any number of lights, in any order.
#ifndef CHIARO_DETAIL_MATERIALS_TOON_GLSL
#define CHIARO_DETAIL_MATERIALS_TOON_GLSL

#include "chiaro/detail/materials/response.glsl"

// From 0 to 1 over a width centred on x = 0.
float chiaro_softStep(float x, float width) {
    float t = chiaro_saturate(x / max(width, 1e-6f) + 0.5f);
    return t * t * (3.0f - 2.0f * t);
}

// The width that blends an edge at this cosine over a pixel in which its angle changes by `turn`.
// A smooth step is 1.5 times as steep as a straight ramp.
float chiaro_edgeWidth(float cosine, float turn) {
    return 1.5f * turn * sqrt(chiaro_saturate(1.0f - cosine * cosine));
}

ChiaroResponse chiaro_toon(ChiaroMaterial material, ChiaroSurface surface, ChiaroArrival arrival) {
    // The steps start at even spaces from the threshold up to 1, and none runs into the next.
    float bands = float(material.bands);
    float spacing = max((1.0f - material.threshold) / bands, 1e-6f);
    float softness = min(material.softness, spacing);

    float turn = min(surface.normalSpread + surface.pixelSize / max(arrival.distance, 1e-9f), 1.0f);
    float cosine = chiaro_signedCosine(surface, arrival.toLight);
    float pastFirst = cosine - material.threshold - 0.5f * softness;
    float width = max(softness, chiaro_edgeWidth(cosine, turn));
    float lit = chiaro_softStep(pastFirst, width);

    float level = lit;
    if (material.bands > 1) {
        float nearest = clamp(floor(pastFirst / spacing + 0.5f), 0.0f, bands - 1.0f);
        level = nearest + chiaro_softStep(pastFirst - nearest * spacing, min(width, spacing));
        level /= bands;
    }

    // The highlight ends where Blinn-Phong's has fallen to a half.
    float highlightEdge = exp2(-1.0f / max(material.shininess, 0.01f));
    float highlight = chiaro_softStep(
        chiaro_halfCosine(surface, arrival.toLight) - highlightEdge,
        max(material.softness * (1.0f - highlightEdge), chiaro_edgeWidth(highlightEdge, turn)));
    float rim = chiaro_softStep(
        material.rimWidth - abs(dot(surface.normal, surface.toEye)),
        max(material.softness, chiaro_edgeWidth(material.rimWidth, surface.normalSpread)));

    ChiaroResponse response;
    response.diffuse = mix(material.formShadow, material.diffuse, level);
    response.specular = (material.specular * highlight + material.rim * rim) * lit;
    response.shadowed = mix(material.formShadow, material.castShadow, lit);
    return response;
}

#endif
