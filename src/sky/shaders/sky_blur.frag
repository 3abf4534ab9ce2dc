// Convolves the sky with a GGX lobe, seen head on.
//
// Each mipmap texel is a cell of a quadtree, and acts as one light from the middle of its
// brightness. Cells near the lobe's axis are split and far ones taken whole. Every part of the sky
// counts exactly once, and a sun stays where it is, so there is no noise and no ringing.
#include "chiaro/detail/octahedral.glsl"

uniform sampler2D powers;
uniform sampler2D moments;
uniform int root; // the level of one texel
uniform ivec2 corner;
uniform int size;
uniform float alpha;
uniform float finest; // a cell no wider than this angle is never split
uniform float slope;  // nor one that is this narrow for its distance from the axis

out vec4 blurred;

vec4 sum = vec4(0);

// Adds the four cells from `first` on, but for those to be split, of which it returns a bit each.
uint addOrSplit(vec3 axis, ivec2 first, int level) {
    float leaves = intBitsToFloat((127 + 2 * level) << 23); // mipmaps hold means
    float narrowest = level > 0 ? finest * finest : 1e9;
    uint splits = 0u;
    for (int i = 0; i < 4; ++i) {
        ivec2 cell = first + ivec2(i & 1, i >> 1);
        vec4 moment = texelFetch(moments, cell, level);
        float chordSquared = chiaro_lengthSquared(chiaro_unit(moment.xyz) - axis);
        bool isSplit = moment.w * leaves > max(narrowest, slope * slope * chordSquared);
        float spread = mix(alpha * alpha, 1.0, 0.25 * chordSquared);
        float weight = chiaro_saturate(1.0 - 0.5 * chordSquared) / (spread * spread);
        if (!isSplit && weight > 0.0) {
            sum += vec4(texelFetch(powers, cell, level).rgb, moment.w) * (leaves * weight);
        }
        splits |= isSplit ? 1u << i : 0u;
    }
    return splits;
}

void addTree(vec3 axis) {
    ivec2 first = ivec2(0);
    int level = root - 1;
    uint waiting = 0u; // four bits for each level on the way down, which is room for eight
    while ((waiting |= addOrSplit(axis, first, level)) != 0u) {
        for (; (waiting & 15u) == 0u; waiting >>= 4) {
            first = (first >> 1) & ~1;
            ++level;
        }
        uint next = waiting & (0u - waiting);
        first = 2 * (first + ivec2((next & 10u) != 0u, (next & 12u) != 0u));
        --level;
        waiting = (waiting ^ next) << 4;
    }
}

void main() {
    // From whole numbers, so that the two halves of an edge get the very same axes.
    ivec2 texel = ivec2(gl_FragCoord.xy) - corner;
    addTree(normalize(chiaro_fromOctahedral(vec2(2 * texel - (size - 1)) / float(size - 1))));
    blurred = nearestHalfFloat(sum / sum.a);
}
