// Sums a probe's bins into one texel of its light tile, as bounce.glsl describes it.
//
// The surfaces that read a texel lie behind the probe, where light is as a rule weaker. So the sum
// is taken for the surface that the probe sees there, with each bin as a patch at its distance.
#include "chiaro/bounce.glsl"

uniform sampler2D powers; // these three as probe_relight.frag writes them
uniform sampler2D aims;
uniform sampler2D shapes;
uniform ivec2 corner; // of all the light tiles

out vec4 light;

const ivec2 bins = ivec2(3, 2) * CHIARO_FACE_BINS;
const float largestHalfFloat = 65504.0;

// Beyond half of this many cells other probes light a surface, and the step back to it fades out.
const float reach = 2.4;

float stepBack(ivec2 firstBin, vec3 normal) {
    ivec2 face = chiaro_faceAlong(-normal);
    vec2 inFace = chiaro_placeInFace(-normal, face) * float(CHIARO_FACE_BINS);
    ivec2 bin = face * CHIARO_FACE_BINS + min(ivec2(inFace), CHIARO_FACE_BINS - 1);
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

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) - corner;
    ivec2 firstBin = texel / CHIARO_LIGHT_TILE * bins;
    vec2 point = vec2(texel % CHIARO_LIGHT_TILE) * 2.0 / float(CHIARO_LIGHT_TILE - 1) - 1.0;
    vec3 normal = normalize(chiaro_fromOctahedral(point));
    float back = stepBack(firstBin, normal);

    vec4 diffuse = vec4(0);
    vec2 open = vec2(0);
    for (int y = 0; y < bins.y; ++y) {
        for (int x = 0; x < bins.x; ++x) {
            ivec2 bin = firstBin + ivec2(x, y);
            vec4 power = texelFetch(powers, bin, 0);
            vec4 aim = texelFetch(aims, bin, 0);
            diffuse += vec4(power.rgb, aim.w) *
                       transfer(normal, back, aim.xyz, texelFetch(shapes, bin, 0));
            float narrow = max(dot(normal, aim.xyz), 0.0);
            narrow *= narrow;
            narrow *= narrow;
            open += vec2(power.w, aim.w) * (narrow * narrow);
        }
    }
    // The sums of the weights stand in for their integrals, so that uniform light stays as it is.
    light = vec4(min(sqrt(diffuse.rgb / max(diffuse.w, 1e-9)), largestHalfFloat),
                 smoothstep(0.1, 0.8, open.x / open.y));
}
