// Steps through the lights of a point, reading no more of each than it takes to skip it. Private.
#ifndef CHIARO_LIGHT_WALK_GLSL
#define CHIARO_LIGHT_WALK_GLSL

#include "chiaro/light_rows.glsl"
#include "chiaro/scene_data.glsl"

#ifndef GL_ES

// Sets what arrives from a light; false if nothing does. A light behind `litSide` may count as
// nothing, so pass zero to have them all.
bool chiaro_readLight(int index, vec3 position, vec3 litSide, inout ChiaroArrival arrival) {
    vec4 place = chiaro_lightRow(index, CHIARO_ROW_PLACE);
    vec3 offset = place.xyz - position;
    if (dot(offset, offset) > abs(place.w)) {
        return false;
    }

    vec4 aim = vec4(0.0f, 0.0f, 0.0f, CHIARO_NO_EDGE);
    ChiaroRay ray = chiaro_ray(offset, aim);
    if (chiaro_isAimed(place)) {
        aim = chiaro_lightRow(index, CHIARO_ROW_AIM);
        ray = chiaro_ray(offset, aim);
    }
    if (chiaro_canSkip(ray, aim, litSide)) {
        return false;
    }

    // Two calls, so that the compiler folds the defaults into the plain one.
    ChiaroLight light = chiaro_unpackLight(place, aim, chiaro_lightRow(index, CHIARO_ROW_TINT));
    if (chiaro_hasExtras(aim)) {
        light = chiaro_unpackExtras(light, chiaro_lightRow(index, CHIARO_ROW_FALLOFF),
                                    chiaro_lightRow(index, CHIARO_ROW_AMBIENT),
                                    chiaro_lightRow(index, CHIARO_ROW_SPECULAR));
        arrival = chiaro_arriveAlong(light, ray);
    } else {
        arrival = chiaro_arriveAlong(light, ray);
    }
    return true;
}

struct ChiaroLightWalk {
    vec3 position;
    vec3 litSide;
    int next; // counts up to `begin` through the unlisted lights, then through the pool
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
    while (walk.next < walk.end) {
        index = walk.next < walk.begin ? walk.next - walk.begin + walk.unlisted
                                       : texelFetch(chiaro_lists, walk.next).x;
        ++walk.next;
        if (chiaro_readLight(index, walk.position, walk.litSide, arrival)) {
            return true;
        }
    }
    return false;
}

#endif

#endif
