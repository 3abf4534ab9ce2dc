// What the probes see, for the passes that shape the light field.
#include "chiaro/detail/octahedral.glsl"

uniform sampler2D nearness;
uniform ivec3 lastProbe;

const float voxel = 1.0 / float(CHIARO_FIELD_VOXELS);

// These are behind the walls of a scene that is all one room, whichever way its faces are wound.
bool isOuter(ivec3 probe) {
    return any(equal(probe, ivec3(0))) || any(equal(probe, lastProbe));
}

// How a probe sees a point.
struct Sight {
    float depth; // the point's distance over that of the first surface
    int placement;
};

Sight sightOf(ivec3 probe, vec3 point) {
    vec3 way = point - vec3(probe);
    float taxicab = chiaro_taxicabLength(way);
    float side = float(CHIARO_NEARNESS_TILE);
    vec2 place = (vec2(tileOf(probe)) + 0.5) * side + way.xy / taxicab * (0.5 * side - 0.5);
    vec4 texel = textureLod(nearness, place / vec2(textureSize(nearness, 0)), 0.0);
    return Sight(taxicab * (way.z < 0.0 ? texel.y : texel.x),
                 isOuter(probe) ? CHIARO_PROBE_BEHIND : int(texel.z + 0.5));
}

// From (0, 0, 0) to (2, 2, 2).
ivec3 placeInBlock(int number) {
    return number / ivec3(1, 3, 9) % 3;
}

// One of the 27 probes around a point.
ivec3 probeNear(vec3 point, int number) {
    return clamp(ivec3(floor(point - 0.5)) + placeInBlock(number), ivec3(0), lastProbe);
}

// Differs between any two of them.
uint bitOf(ivec3 probe) {
    return 1u << (probe.x % 3 + probe.y % 3 * 3 + probe.z % 3 * 9);
}
