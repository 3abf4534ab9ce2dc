// chiaro_shadeScene() where no light has extras or a shadow. Private. It takes the cursor's steps,
// but shades inside the branch that finds a light, which spares a GPU a sixth of its work.
#ifndef CHIARO_PLAIN_LIGHTS_GLSL
#define CHIARO_PLAIN_LIGHTS_GLSL

#include "chiaro/light_walk.glsl"
#include "chiaro/lighting.glsl"

#ifndef GL_ES

bool chiaro_areLightsPlain() {
    return chiaro_scene.extrasCount == 0;
}

ChiaroRadiance chiaro_addPlainLight(ChiaroRadiance sum, int index, bool mayBeDirectional,
                                    ChiaroMaterial material, ChiaroSurface surface,
                                    ChiaroPbrTerms terms) {
    ChiaroReach reach =
        chiaro_reach(chiaro_lightRow(index, CHIARO_ROW_PLACE), surface.position, mayBeDirectional);
    if (chiaro_isInRange(reach)) {
        ChiaroGlance glance = chiaro_glanceAt(index, reach);
        if (chiaro_isLit(glance, chiaro_litSide(material, surface))) {
            ChiaroArrival arrival =
                chiaro_plainArrival(glance, chiaro_lightRow(index, CHIARO_ROW_TINT));
            sum = chiaro_accumulate(sum, arrival, 1.0f,
                                    chiaro_respond(material, surface, arrival, terms));
        }
    }
    return sum;
}

ChiaroRadiance chiaro_shadePlainLights(ChiaroMaterial material, ChiaroSurface surface) {
    ChiaroLightList list = chiaro_lightList(surface.position);
    ChiaroPbrTerms terms = chiaro_pbrTerms(material, surface);
    ChiaroRadiance sum = chiaro_radiance();
    for (int index = 0; index < list.unlisted; ++index) {
        sum = chiaro_addPlainLight(sum, index, true, material, surface, terms);
    }
    for (int at = list.begin; at < list.end; ++at) {
        sum = chiaro_addPlainLight(sum, texelFetch(chiaro_lists, at).x, false, material, surface,
                                   terms);
    }
    sum.ambient = chiaro_scene.ambient;
    return chiaro_tint(material, sum);
}

#endif

#endif
