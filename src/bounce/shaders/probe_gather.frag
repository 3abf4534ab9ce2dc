// Sums a probe's bins into one texel of its light tile.
//
// The surfaces that read a texel lie behind the probe, where light is as a rule weaker. So the sum
// is taken for the surface that the probe sees there, with each bin as a patch at its distance.
#include "chiaro/detail/common.glsl"

uniform sampler2D powers; // these three as probe_relight.frag writes them
uniform sampler2D aims;
uniform sampler2D shapes;

out vec4 light;

const ivec2 bins = ivec2(3, 2) * CHIARO_FACE_BINS;

// Beyond half of this many cells other probes light a surface, and the step back to it fades out.
const float reach = 2.4;

float stepBack(ivec2 firstBin, vec3 normal) {
    ivec2 bin = chiaro_faceAlong(-normal) * CHIARO_FACE_BINS + CHIARO_FACE_BINS / 2;
    float depth = 1.0 / max(-dot(texelFetch(shapes, firstBin + bin, 0).xyz, normal), 1.0 / reach);
    return min(depth, reach - depth);
}

// The mean of max(cosine, 0) over light that is partly below the horizon. The more the light is
// spread, the shorter its mean direction; it is taken as even over a band of that width.
float meanCosine(float cosine, vec3 meanWay) {
    float halfWidth = sqrt(max(1.5 - 1.5 * dot(meanWay, meanWay), 1e-6));
    float overlap = max(halfWidth - abs(cosine), 0.0);
    return max(cosine, 0.0) + overlap * overlap / (4.0 * halfWidth);
}

// What a bin's power counts for at a point `back` cells behind the probe.
float transfer(vec3 normal, float back, vec3 meanWay, vec4 shape) {
    // A patch that is nearer than the step is part of a wall that goes on, so it is moved less.
    back /= 1.0 + (back * shape.w) * (back * shape.w);
    float shift = back * shape.w;
    float cosine = dot(normal, meanWay);
    float stretchSquared = max(1.0 + shift * (2.0 * cosine + shift), 0.25);
    float fromPlane = clamp(1.0 + back * dot(shape.xyz, normal), 0.0, 2.0);
    return meanCosine(cosine + shift, meanWay) * fromPlane / (stretchSquared * stretchSquared);
}

vec3 irradiance(ivec2 firstBin, vec3 normal) {
    float back = stepBack(firstBin, normal);
    vec4 sum = vec4(0);
    for (int y = 0; y < bins.y; ++y) {
        for (int x = 0; x < bins.x; ++x) {
            ivec2 bin = firstBin + ivec2(x, y);
            vec4 aim = texelFetch(aims, bin, 0);
            sum += vec4(texelFetch(powers, bin, 0).rgb, aim.w) *
                   transfer(normal, back, aim.xyz, texelFetch(shapes, bin, 0));
        }
    }
    // The sum of the weights stands in for their integral, so that uniform light stays as it is.
    return sum.rgb / max(sum.w, 1e-9);
}

// The best linear fit to where the sky shows, steepened so that a small window counts for nothing.
vec4 openSky(ivec2 firstBin) {
    vec4 fit = vec4(0);
    for (int i = 0; i < bins.x * bins.y; ++i) {
        ivec2 bin = ivec2(i % bins.x, i / bins.x);
        vec3 way = normalize(chiaro_onCube(vec2(bin) + 0.5, CHIARO_FACE_BINS));
        fit += vec4(3.0 * way, 1) * texelFetch(powers, firstBin + bin, 0).w;
    }
    return fit * (1.4 / (4.0 * CHIARO_PI)) - vec4(0, 0, 0, 0.1);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 firstBin = texel / ivec2(CHIARO_LIGHT_BLOCKS, 1) * bins;
    int block = texel.x % CHIARO_LIGHT_BLOCKS;
    if (block == CHIARO_LIGHT_BLOCKS - 1) { // CHIARO_SKY_BLOCK
        light = openSky(firstBin);
    } else {
        vec3 normal = -chiaro_faceBasis(ivec2(block / 2, block % 2))[2];
        float opposite = dot(irradiance(firstBin, -normal), vec3(1.0 / 3.0));
        light = sqrt(vec4(irradiance(firstBin, normal), opposite));
    }
    light = nearestHalfFloat(light);
}
