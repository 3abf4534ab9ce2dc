// A short cut for the light that most scenes begin with: a sun with the default shadows. With no
// loop and no uniform at a variable index, it costs a GPU far less than the full lookup. Private.
#ifndef CHIARO_USUAL_SUN_GLSL
#define CHIARO_USUAL_SUN_GLSL

#include "chiaro/cursor.glsl"
#include "chiaro/shadow_lookup.glsl"

// Adds light 0 to a sum and returns true, unless the short cut does not serve: for another kind of
// light, past the fourth cascade, or where cascades blend or the shadow fades.
bool chiaro_addUsualSun(inout ChiaroRadiance sum, ChiaroMaterial material, ChiaroSurface surface) {
    ChiaroReach reach = chiaro_reachOf(0, surface.position, true);
    bool isDone = chiaro_shadowData.hasUsualSun != 0 && !chiaro_isAimed(reach.place) &&
                  !chiaro_transmits(material);
    if (isDone) {
        ChiaroGlance glance = chiaro_glance(reach, surface.normal);
        vec4 tint = chiaro_lightRow(0, CHIARO_ROW_TINT);
        if (chiaro_mayAdd(glance, chiaro_isTwoSided(material))) {
            ChiaroSunPoint seen =
                chiaro_sunPoint(0, chiaro_lookupPoint(surface, chiaro_toLight(reach, glance)),
                                chiaro_geometricNormal(surface), CHIARO_FILTERED_BLUR);
            ChiaroCascade cascade = chiaro_shadowData.suns[0].cascades[3];
            float outwards = chiaro_outwards(cascade, seen);
            for (int i = 2; i >= 0; --i) {
                float finer = chiaro_outwards(chiaro_shadowData.suns[0].cascades[i], seen);
                if (finer < 1.0f) {
                    outwards = finer;
                    cascade = chiaro_shadowData.suns[0].cascades[i];
                }
            }
            isDone = outwards <= 1.0f - CHIARO_CASCADE_BLEND && seen.share >= 1.0f;
            if (isDone) {
                ChiaroArrival arrival = chiaro_plainArrival(reach, glance, tint);
                sum = chiaro_accumulate(
                    sum, arrival, chiaro_mapVisibility(chiaro_inCascade(cascade, seen)),
                    chiaro_respond(material, surface, arrival, chiaro_pbrTerms(material, surface),
                                   glance.cosine));
            }
        }
    }
    return isDone;
}

#endif
