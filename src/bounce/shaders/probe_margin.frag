// Makes a probe's nearness tile from the samples of probe_nearness.frag, so that filtering cannot
// let the probe see round a corner: each plane goes on for one texel past its outline or ridge.
// Flat walls and hollow corners stay exactly where they are.

uniform sampler2D positions;
uniform sampler2D samples;
uniform ivec2 corner;
uniform vec3 probe;
uniform vec3 spacing;

out vec4 nearness;

// A slope that steep is the jump at an outline.
const float mostRise = 1.2;

// In cells, for the box around what a probe sees.
const float smallestRoom = 16.0;

int placement() {
    const int block = CHIARO_FACE_PIXELS / CHIARO_FACE_BINS;
    float fronts = 0.0;
    vec3 low = probe;
    vec3 high = probe;
    for (int y = block / 2; y < 2 * CHIARO_FACE_PIXELS; y += block) {
        for (int x = block / 2; x < 3 * CHIARO_FACE_PIXELS; x += block) {
            vec4 hit = texelFetch(positions, ivec2(x, y), 0);
            fronts += sign(hit.w);
            low = min(low, hit.w == 0.0 ? vec3(-1e9) : hit.xyz);
            high = max(high, hit.w == 0.0 ? probe : hit.xyz);
        }
    }
    vec3 size = (high - low) / spacing;
    if (fronts >= 0.0) {
        return CHIARO_PROBE_IN_OPEN;
    }
    return size.x * size.y * size.z < smallestRoom ? CHIARO_PROBE_IN_SOLID : CHIARO_PROBE_BEHIND;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) - corner + CHIARO_NEARNESS_BORDER;
    nearness = vec4(0);
    for (int i = 0; i < 9; ++i) {
        ivec2 way = ivec2(i % 3, i / 3) - 1;
        vec4 next = texelFetch(samples, texel + way, 0);
        vec4 beyond = texelFetch(samples, texel + 2 * way, 0);
        // The tile itself has a ridge along its middle lines; across those only a jump counts.
        ivec2 fromMiddle = texel + way - (CHIARO_NEARNESS_TILE / 2 + CHIARO_NEARNESS_BORDER);
        bool crosses = (way.x != 0 && fromMiddle.x == 0) || (way.y != 0 && fromMiddle.y == 0);
        nearness = max(nearness, min(2.0 * next - beyond, (crosses ? 0.7 : mostRise) * next));
    }
    nearness.z = float(placement());
}
