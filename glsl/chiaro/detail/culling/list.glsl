// The entries of a list of lights. Private. Each has a light's index in its low three bytes and a
// rank in its top one, and a list is in order of rank:
//
//   plain points   lights that are not aimed, which a leaner loop can shade
//   aimed          the rest
//   behind         in depth cells, lights under the surface seen there, ever more steeply
//   end            0, while all others are negative: an unbound texture then cannot hang a shader
//
// A point stops at the first light that its own normal cannot be turned to. A light that is an
// angle under the cell's surface is behind every normal within a chord of that angle's sine.
#ifndef CHIARO_DETAIL_CULLING_LIST_GLSL
#define CHIARO_DETAIL_CULLING_LIST_GLSL

#include "chiaro/detail/lights/rows.glsl"

#define CHIARO_RANK_SHIFT 24
#define CHIARO_POINT_ENTRY (-0x7fffffff - 1)
#define CHIARO_AIMED_ENTRY (CHIARO_POINT_ENTRY + (1 << CHIARO_RANK_SHIFT))
#define CHIARO_END_ENTRY 0

// A light ranks as behind once the sine of its angle under the surface passes this, and each further
// rank doubles the sine. That multiplies its square by four, which adds one to the top byte of a
// float. The ranks are numbered to match those bytes, so a point gets its limit with no logarithm:
// it masks the bits of a squared length.
#define CHIARO_LEAST_BEHIND 0.0442f
#define CHIARO_BEHIND_RANK 0x3a
#define CHIARO_BEHIND_RANKS 5

int chiaro_rankedEntry(int light, int rank) {
    return CHIARO_POINT_ENTRY + (rank << CHIARO_RANK_SHIFT) + light;
}

int chiaro_entry(int light, vec4 place) {
    return chiaro_rankedEntry(light, chiaro_isAimed(place) ? 1 : 0);
}

int chiaro_lightOfEntry(int entry) {
    return entry & ((1 << CHIARO_RANK_SHIFT) - 1);
}

int chiaro_rankOfEntry(int entry) {
    return (entry >> CHIARO_RANK_SHIFT) & 0x7f;
}

// A cell's normal, at ten bits an axis. The bits that trail each axis count as part of it.
vec3 chiaro_unpackFacing(int facing) {
    return vec3(ivec3(facing, facing << 10, facing << 20)) * (1.0f / 2147483648.0f);
}

int chiaro_packFacing(vec3 normal) {
    ivec3 axes = ivec3(clamp(floor(normal * 512.0f), -512.0f, 511.0f)) & 1023;
    return axes.x << 22 | axes.y << 12 | axes.z << 2;
}

#ifndef __cplusplus

// The first entry that a point need not visit; the floor on the length keeps all those in front.
int chiaro_entryLimit(vec3 normal, int facing) {
    float chordSquared = chiaro_safeLengthSquared(normal - chiaro_unpackFacing(facing));
    return CHIARO_POINT_ENTRY | (floatBitsToInt(chordSquared) & (0x7f << CHIARO_RANK_SHIFT));
}

#endif

#endif
