// Convolves the sky with a GGX lobe, seen head on.
//
// Each mipmap texel is a cell of a quadtree, and acts as one light from the middle of its
// brightness. Cells near the lobe's axis are split and far ones taken whole. Every part of the sky
// counts exactly once, and a sun stays where it is, so there is no noise and no ringing.
#include "chiaro/octahedral.glsl"

uniform sampler2D powers;
uniform sampler2D moments;
uniform int root; // the level of one texel
uniform ivec2 corner;
uniform int size;
uniform float alpha;
uniform float finest; // a cell no wider than this angle is never split
uniform float slope;  // nor one that is this narrow for its distance from the axis

out vec4 blurred;

vec3 convolved(vec3 axis) {
    vec4 sum = vec4(0);
    ivec2 cell = ivec2(0);
    int level = root - 1;
    while (level < root) {
        float leaves = float(1 << (2 * level)); // mipmaps hold means
        vec4 moment = texelFetch(moments, cell, level);
        float solidAngle = moment.w * leaves;
        float chordSquared = chiaro_lengthSquared(chiaro_unit(moment.xyz) - axis);
        if (level > 0 && solidAngle > max(finest * finest, slope * slope * chordSquared)) {
            cell *= 2;
            --level;
        } else {
            float spread = mix(alpha * alpha, 1.0, 0.25 * chordSquared);
            float weight = max(1.0 - 0.5 * chordSquared, 0.0) / (spread * spread);
            sum += vec4(texelFetch(powers, cell, level).rgb, moment.w) * (leaves * weight);

            // Up past every level where this is the last of four, then to the next of those.
            int lastOnes = cell.x & cell.y;
            int climb = (floatBitsToInt(float(~lastOnes & (lastOnes + 1))) >> 23) - 127;
            cell >>= climb;
            level += climb;
            cell += (cell.x & 1) == 0 ? ivec2(1, 0) : ivec2(-1, 1);
        }
    }
    return sum.rgb / sum.a;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) - corner;
    if (alpha == 0.0) {
        blurred = vec4(texelFetch(powers, texel, 0).rgb / texelFetch(moments, texel, 0).w, 1);
    } else {
        // From whole numbers, so that the two halves of an edge get the very same axes.
        vec2 point = vec2(2 * texel - (size - 1)) / float(size - 1);
        blurred = vec4(convolved(normalize(chiaro_fromOctahedral(point))), 1);
    }
}
