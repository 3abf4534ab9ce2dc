// Looks up the probes that gl::Bounce has bound. Lengths here are in cells of their lattice.
//
// Each probe has two tiles in the atlas:
//
//   nearness  1 over the taxicab distance to the first surface, at (x, y) over the direction's
//             taxicab length; red looks to +z and green to -z. That is linear across any plane, so
//             filtering puts a wall exactly where it is, however thin.
//   light     octahedral. The square root of irradiance over pi, which a half float holds in any
//             units, and in alpha how much of the sky is open that way.
#ifndef CHIARO_BOUNCE_GLSL
#define CHIARO_BOUNCE_GLSL

#include "chiaro/indirect_response.glsl"
#include "chiaro/octahedral.glsl"

// Texels along each tile. The numbers are odd, so that the creases of the octahedron lie on texels.
#define CHIARO_NEARNESS_TILE 25
#define CHIARO_LIGHT_TILE 9

// Probes are blended for a point this far along the normal, so that one is always in front.
#define CHIARO_PROBE_NUDGE 0.05f

// They must see the point this far along the normal and towards the eye. Both ways lead into the
// open, and the second away from a wall that the surface meets.
#define CHIARO_PROBE_LIFT 0.18f
#define CHIARO_PROBE_RETREAT 0.12f

// Private. Laid out alike in C++ and std140.
struct ChiaroBounceData {
    mat4 toTile; // from a probe to the middle of its nearness tile, in texture coordinates
    vec3 origin; // the first probe, in the world
    float intensity;
    vec4 perUnit; // these three have nothing in w
    vec4 shape;   // along a cell's diagonal
    vec4 lastProbe;
    vec2 texel;
    vec2 lightShift; // where the light tiles start
};

#ifndef __cplusplus

#ifdef VULKAN
layout(std140, binding = 35) uniform ChiaroBounce { ChiaroBounceData chiaro_bounce; };
layout(binding = 15) uniform sampler2D chiaro_probeAtlas;
#else
layout(std140) uniform ChiaroBounce { ChiaroBounceData chiaro_bounce; };
uniform highp sampler2D chiaro_probeAtlas;
#endif

vec4 chiaro_probeTexel(vec2 place) {
    return textureLod(chiaro_probeAtlas, place, 0.0f);
}

#endif

vec2 chiaro_probeTile(vec3 probe) {
    return vec2(chiaro_bounce.toTile * vec4(probe, 1.0f));
}

// Where a direction is in every light tile.
vec2 chiaro_lightSpot(vec3 direction) {
    return chiaro_bounce.lightShift + chiaro_toOctahedral(direction) * chiaro_bounce.texel *
                                          (0.5f * float(CHIARO_LIGHT_TILE - 1));
}

vec4 chiaro_lightTexel(vec2 tile, vec2 spot) {
    return chiaro_probeTexel(tile * (float(CHIARO_LIGHT_TILE) / float(CHIARO_NEARNESS_TILE)) + spot);
}

// The distance to a point over the distance to the first surface that way: above 1 if it is hidden.
float chiaro_depthRatio(vec2 tile, vec3 fromProbe) {
    float way = chiaro_taxicabLength(fromProbe);
    vec2 halfTile = chiaro_bounce.texel * (0.5f * float(CHIARO_NEARNESS_TILE - 1));
    vec4 nearness = chiaro_probeTexel(tile + vec2(fromProbe) * halfTile / way);
    return way * (fromProbe.z < 0.0f ? nearness.y : nearness.x);
}

// Fades out as the point nears what the probe sees behind it, and is 0 past that.
float chiaro_clearance(float depthRatio) {
    return chiaro_saturate(4.0f - 4.0f * depthRatio);
}

// A point to look up, and the weighted sum of what its probes hold. Private.
struct ChiaroProbeSum {
    vec3 point;
    vec3 shift; // from the point to where a probe must see
    vec4 plane; // of the surface, about the point, and scaled for chiaro_frontShare()
    vec2 diffuseSpot;
    vec2 specularSpot;
    bool reflects;
    vec3 diffuse;
    vec4 specular;
    float weight;
};

// Fades out as a probe sinks to the plane of the surface.
float chiaro_frontShare(ChiaroProbeSum sum, vec3 fromProbe) {
    return chiaro_saturate(sum.plane.w - dot(fromProbe, vec3(sum.plane)));
}

ChiaroProbeSum chiaro_addProbe(ChiaroProbeSum sum, vec2 tile, float weight) {
    sum.diffuse += vec3(chiaro_lightTexel(tile, sum.diffuseSpot)) * weight;
    if (sum.reflects) {
        sum.specular += chiaro_lightTexel(tile, sum.specularSpot) * weight;
    }
    sum.weight += weight;
    return sum;
}

// The corners of the point's cell that see it.
ChiaroProbeSum chiaro_addNearProbes(ChiaroProbeSum sum) {
    vec3 cell = floor(sum.point);
    vec3 inCell = sum.point - cell;
    vec2 firstTile = chiaro_probeTile(cell);
    for (int i = 0; i < 8; ++i) {
        vec3 corner = vec3(float(i & 1), float((i >> 1) & 1), float(i >> 2));
        vec3 fromProbe = inCell - corner;
        float front = chiaro_frontShare(sum, fromProbe);
        if (front > 0.0f) {
            vec2 tile = firstTile + vec2(chiaro_bounce.toTile * vec4(corner, 0.0f));
            vec3 tent = 1.0f - abs(fromProbe);
            sum = chiaro_addProbe(sum, tile,
                                  tent.x * tent.y * tent.z * front *
                                      chiaro_clearance(chiaro_depthRatio(tile, fromProbe + sum.shift)));
        }
    }
    return sum;
}

// For a nook that no corner sees: the probes within two cells, or failing those the least hidden.
ChiaroProbeSum chiaro_addFarProbes(ChiaroProbeSum sum) {
    vec3 first = floor(sum.point) - 1.0f;
    for (int i = 0; i < 64; ++i) {
        vec3 probe = first + vec3(float(i & 3), float((i >> 2) & 3), float(i >> 4));
        vec3 fromProbe = sum.point - probe;
        vec3 inside = min(probe, vec3(chiaro_bounce.lastProbe) - probe);
        float front = chiaro_frontShare(sum, fromProbe);
        if (min(min(inside.x, inside.y), min(inside.z, front - 1e-6f)) >= 0.0f) {
            vec2 tile = chiaro_probeTile(probe);
            float ratio = max(chiaro_depthRatio(tile, fromProbe + sum.shift), 1e-6f);
            float buried = chiaro_taxicabLength(fromProbe) * max(1.0f - 1.0f / ratio, 0.0f);
            float seen = chiaro_clearance(ratio) + 1e-3f * exp2(-100.0f * buried);
            vec3 tent = 2.0f - abs(fromProbe);
            sum = chiaro_addProbe(sum, tile, tent.x * tent.y * tent.z * front * seen);
        }
    }
    return sum;
}

// What the probes say of a surface point. Private.
struct ChiaroProbeLight {
    vec3 diffuse;
    vec3 specular;
    float openSky;  // along the reflection
    float coverage; // 1 within the volume and 0 outside the lattice
};

// `axis` is the reflection's, and is read only if the surface reflects.
ChiaroProbeLight chiaro_probeLight(ChiaroSurface surface, vec3 axis, bool reflects) {
    ChiaroProbeSum none;
    vec3 normal = chiaro_unit(surface.normal * vec3(chiaro_bounce.shape));
    vec3 shift = normal * CHIARO_PROBE_LIFT + surface.toEye * CHIARO_PROBE_RETREAT;
    none.point = (surface.position - chiaro_bounce.origin) * vec3(chiaro_bounce.perUnit) + normal * CHIARO_PROBE_NUDGE;
    none.shift = shift - normal * CHIARO_PROBE_NUDGE;
    none.plane = vec4(normal / CHIARO_PROBE_NUDGE, 1.0f);
    none.diffuseSpot = chiaro_lightSpot(surface.normal);
    none.specularSpot = chiaro_lightSpot(axis);
    none.reflects = reflects;
    none.diffuse = vec3(0.0f);
    none.specular = vec4(0.0f);
    none.weight = 0.0f;

    ChiaroProbeLight light;
    vec3 inside = min(none.point, vec3(chiaro_bounce.lastProbe) - none.point);
    light.coverage = chiaro_saturate(4.0f * min(min(inside.x, inside.y), inside.z));

    ChiaroProbeSum sum = none;
    float leastWeight = 1e-3f;
    if (light.coverage > 0.0f) {
        sum = chiaro_addNearProbes(none);
        if (sum.weight < leastWeight) {
            ChiaroProbeSum wide = chiaro_addFarProbes(none);
            float share = (leastWeight - sum.weight) / max(wide.weight, 1e-20f);
            sum.diffuse += wide.diffuse * share;
            sum.specular += wide.specular * share;
        }
    }
    float perWeight = 1.0f / max(sum.weight, leastWeight);
    light.diffuse = (sum.diffuse * perWeight) * (sum.diffuse * perWeight);
    light.specular = (vec3(sum.specular) * perWeight) * (vec3(sum.specular) * perWeight);
    light.openSky = sum.specular.w * perWeight;
    return light;
}

// What one probe holds for a normal, to draw it: irradiance over pi.
vec3 chiaro_probeDiffuse(ivec3 probe, vec3 normal) {
    vec3 root = vec3(chiaro_lightTexel(chiaro_probeTile(vec3(probe)), chiaro_lightSpot(normal)));
    return root * root * chiaro_bounce.intensity;
}

#endif
