// Steps through the lights of a point, reading no more of each than it takes to skip it. Private.
#ifndef CHIARO_LIGHT_WALK_GLSL
#define CHIARO_LIGHT_WALK_GLSL

#include "chiaro/light_rows.glsl"
#include "chiaro/scene_data.glsl"

#ifndef GL_ES

ChiaroGlance chiaro_glanceAt(int index, ChiaroReach reach) {
    ChiaroGlance glance = chiaro_glance(reach);
    if (chiaro_isAimed(reach.place)) {
        glance = chiaro_aimed(glance, chiaro_lightRow(index, CHIARO_ROW_AIM));
    }
    return glance;
}

ChiaroArrival chiaro_readArrival(int index, ChiaroGlance glance) {
    vec4 tint = chiaro_lightRow(index, CHIARO_ROW_TINT);
    return chiaro_hasExtras(glance.aim)
               ? chiaro_fullArrival(glance, tint, chiaro_lightRow(index, CHIARO_ROW_FALLOFF),
                                    chiaro_lightRow(index, CHIARO_ROW_AMBIENT),
                                    chiaro_lightRow(index, CHIARO_ROW_SPECULAR))
               : chiaro_plainArrival(glance, tint);
}

struct ChiaroLightWalk {
    vec3 position;
    vec3 litSide; // lights behind it may be skipped; zero skips none
    int next;     // counts up to `begin` through the unlisted lights, then through the pool
    int begin;
    int end;
    int unlisted;
};

ChiaroLightWalk chiaro_lightWalk(vec3 position, vec3 litSide, ChiaroLightList list) {
    return ChiaroLightWalk(position, litSide, list.begin - list.unlisted, list.begin, list.end,
                           list.unlisted);
}

// Goes to the next light that reaches the point; false when there is none.
bool chiaro_walk(inout ChiaroLightWalk walk, inout int index, inout ChiaroArrival arrival) {
    ChiaroGlance glance = chiaro_glance(chiaro_reach(vec4(0.0f), vec3(0.0f), false));
    bool found = false;
    while (walk.next < walk.end) {
        index = walk.next < walk.begin ? walk.next - walk.begin + walk.unlisted
                                       : texelFetch(chiaro_lists, walk.next).x;
        ++walk.next;
        ChiaroReach reach =
            chiaro_reach(chiaro_lightRow(index, CHIARO_ROW_PLACE), walk.position, true);
        if (chiaro_isInRange(reach)) {
            glance = chiaro_glanceAt(index, reach);
            if (chiaro_mayAdd(glance, walk.litSide)) {
                found = true;
                break;
            }
        }
    }
    if (found) {
        arrival = chiaro_readArrival(index, glance);
    }
    return found;
}

#endif

#endif
