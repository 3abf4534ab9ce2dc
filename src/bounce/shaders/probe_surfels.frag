// Turns one probe's pixels into its surfels. Colours are means over the whole block, so a small
// emitter or a gap to the sky counts for what it covers; one pixel stands for the block's place.
#include "chiaro/detail/octahedral.glsl"

uniform sampler2D positions; // these three as capture.glsl writes them
uniform sampler2D albedos;
uniform sampler2D emissions;
uniform vec3 probe;
uniform vec3 spacing;
uniform ivec2 corner;

layout(location = 0) out vec4 place;   // position; distance
layout(location = 1) out vec4 facing;  // normal; the share that is sky
layout(location = 2) out vec4 paint;   // albedo; what its model makes of a light's intensity
layout(location = 3) out vec4 glow;    // emission
layout(location = 4) out vec4 glowDirection; // the mean direction from the probe to the emission
layout(location = 5) out vec4 lookupOffset;  // in place of the way to the eye, to look up the field

const int side = CHIARO_FACE_PIXELS / CHIARO_FACE_SURFELS;

vec3 normalAt(ivec2 pixel) {
    vec2 point = vec2(texelFetch(albedos, pixel, 0).w, texelFetch(emissions, pixel, 0).w);
    return normalize(chiaro_fromOctahedral(point));
}

// A step towards the probe that stops short of passing it. That clears no wall which the probe all
// but touches, so the step leads away from those too.
vec3 openWayFrom(vec3 position) {
    float voxel = dot(spacing, vec3(1.0 / 3.0)) / float(CHIARO_FIELD_VOXELS);
    float longest = 1.5 * CHIARO_FIELD_RETREAT * voxel;
    vec3 stride = (probe - position) * longest / max(distance(probe, position), longest);
    for (int i = 0; i < 6; ++i) {
        ivec2 face = ivec2(i % 3, i / 3);
        ivec2 pixel = face * CHIARO_FACE_PIXELS + CHIARO_FACE_PIXELS / 2;
        vec4 hit = texelFetch(positions, pixel, 0);
        vec3 normal = normalAt(pixel);
        float lacking = max(CHIARO_FIELD_LIFT * voxel - dot(probe - hit.xyz, normal), 0.0);
        stride += hit.w != 0.0 ? normal * (lacking * normal[face.x] * normal[face.x]) : vec3(0);
    }
    return stride / (CHIARO_FIELD_RETREAT * voxel);
}

void main() {
    place = facing = paint = glow = glowDirection = vec4(0);
    ivec2 first = (ivec2(gl_FragCoord.xy) - corner) * side;
    float whole = 0.0;
    float chosenOffset = 1e9;
    for (int i = 0; i < side * side; ++i) {
        ivec2 inBlock = ivec2(i % side, i / side);
        ivec2 pixel = first + inBlock;
        vec3 way = chiaro_onCube(vec2(pixel) + 0.5, CHIARO_FACE_PIXELS);
        float solidAngle = chiaro_solidAngle(way, CHIARO_FACE_PIXELS);
        whole += solidAngle;

        vec4 hit = texelFetch(positions, pixel, 0);
        vec4 albedo = texelFetch(albedos, pixel, 0);
        vec4 emission = texelFetch(emissions, pixel, 0);
        facing.w += hit.w != 0.0 ? 0.0 : solidAngle;
        paint.rgb += albedo.rgb * solidAngle;
        glow.rgb += emission.rgb * solidAngle;
        glowDirection.xyz += normalize(way) * dot(emission.rgb, vec3(solidAngle));

        float offset = length(vec2(inBlock) - 0.5 * float(side - 1));
        if (hit.w != 0.0 && offset < chosenOffset) {
            chosenOffset = offset;
            place.xyz = hit.xyz;
            facing.xyz = normalAt(pixel);
            paint.w = abs(hit.w);
        }
    }
    place.w = paint.w > 0.0 ? max(distance(place.xyz, probe), 1e-15) : 1e15;
    lookupOffset = vec4(openWayFrom(place.xyz), 0);
    facing.w /= whole;
    paint.rgb /= whole;
    glow.rgb /= whole;
    glowDirection.xyz /= max(dot(glow.rgb, vec3(whole)), 1e-30);
}
