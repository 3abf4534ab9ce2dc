// A short cut for the light that most scenes begin with: a sun with the default shadows. With one
// map to read and one kind of edge, it costs a GPU less than the full lookup. Private.
#ifndef CHIARO_DETAIL_SHADOWS_SUN_FAST_PATH_GLSL
#define CHIARO_DETAIL_SHADOWS_SUN_FAST_PATH_GLSL

#include "chiaro/detail/lights/cursor.glsl"
#include "chiaro/detail/shadows/lookup.glsl"

// Adds light 0 to a sum and returns true, unless the short cut does not serve: for another kind of
// light, or where cascades blend or the shadow fades.
bool chiaro_sunFastPath(inout ChiaroRadiance sum, ChiaroMaterial material, ChiaroSurface surface) {
    ChiaroLightRay ray = chiaro_rayTo(0, surface.position, true);
    bool isDone = chiaro_shadowData.hasSunFastPath != 0 && !chiaro_isAimed(ray.place) &&
                  !chiaro_transmits(material);
    if (isDone) {
        ChiaroIncidence incidence = chiaro_incidence(ray, surface.normal);
        vec4 tint = chiaro_lightRow(0, CHIARO_ROW_TINT);
        if (chiaro_mayAdd(incidence, chiaro_isTwoSided(material))) {
            ChiaroSunPoint seen =
                chiaro_sunPoint(0, chiaro_lookupPoint(surface, chiaro_toLight(ray, incidence)),
                                chiaro_geometricNormal(surface), CHIARO_FILTERED_BLUR);
            ChiaroCascade cascade = chiaro_shadowData.suns[0].cascades[0];
            float outwards = chiaro_outwards(cascade, seen);
            for (int i = 1; i < CHIARO_MOST_CASCADES && outwards >= 1.0f; ++i) {
                cascade = chiaro_shadowData.suns[0].cascades[i];
                outwards = chiaro_outwards(cascade, seen);
            }
            isDone = outwards <= 1.0f - CHIARO_CASCADE_BLEND && seen.share >= 1.0f;
            if (isDone) {
                ChiaroArrival arrival = chiaro_plainArrival(ray, incidence, tint);
                sum = chiaro_accumulate(
                    sum, arrival, chiaro_mapVisibility(chiaro_inCascade(cascade, seen)),
                    chiaro_respond(material, surface, arrival, chiaro_pbrTerms(material, surface),
                                   incidence.cosine));
            }
        }
    }
    return isDone;
}

#endif
