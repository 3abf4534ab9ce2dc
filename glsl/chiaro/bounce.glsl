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

// A point is looked up this far along its normal, so that a probe is always in front.
#define CHIARO_PROBE_LIFT 0.1f

// Probes must see the surface this far towards the eye: in the open for certain, and away from any wall that
// the surface meets. A nook that none sees steps further that way, up to twice.
#define CHIARO_PROBE_RETREAT 0.2f
#define CHIARO_PROBE_STEP 0.4f
#define CHIARO_PROBE_TRIES 3

// Private. Laid out alike in C++ and std140.
struct ChiaroBounceData {
    mat4 toTile; // from a probe to the middle of its nearness tile, in texture coordinates
    vec3 origin; // the first probe, in the world
    float intensity;
    vec4 perUnit; // these four have nothing in w
    vec4 shape;   // a cell's edges over their mean
    vec4 inverseShape;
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

// 0 if a probe cannot see a point. It fades out as the point nears what the probe sees behind it.
float chiaro_clearance(vec2 tile, vec3 fromProbe) {
    float way = chiaro_taxicabLength(fromProbe);
    vec2 halfTile = chiaro_bounce.texel * (0.5f * float(CHIARO_NEARNESS_TILE - 1));
    vec4 nearness = chiaro_probeTexel(tile + vec2(fromProbe) * halfTile / way);
    return chiaro_saturate(1.0f - way * (fromProbe.z < 0.0f ? nearness.y : nearness.x));
}

// A surface point to look up. Private, like the next two.
struct ChiaroProbeQuery {
    vec3 point;
    vec3 normal;
    vec3 toEye;
    vec2 diffuseSpot;
    vec2 specularSpot;
    bool reflects;
};

// Light texels, each times its weight.
struct ChiaroProbeSum {
    vec4 diffuse; // with the weights themselves in w
    vec4 specular;
};

struct ChiaroProbeLight {
    vec3 diffuse;
    vec3 specular;
    float openSky;  // along the reflection
    float coverage; // 1 within the volume and 0 outside the lattice
};

float chiaro_depthInLattice(vec3 point) {
    vec3 inside = min(point, vec3(chiaro_bounce.lastProbe) - point);
    return min(min(inside.x, inside.y), inside.z);
}

// Adds those corners of the point's cell that are in front of the surface and see it.
ChiaroProbeSum chiaro_addCell(ChiaroProbeSum sum, ChiaroProbeQuery query, float share) {
    vec3 cell = floor(query.point);
    vec3 inCell = query.point - cell;
    vec3 seenAt = inCell + query.toEye * CHIARO_PROBE_RETREAT - query.normal * (0.7f * CHIARO_PROBE_LIFT);
    vec2 firstTile = chiaro_probeTile(cell);

    // A probe all but in the surface's plane sees it too obliquely to be trusted.
    vec3 rise = query.normal / CHIARO_PROBE_LIFT;
    float firstHeight = 0.6f - dot(inCell, rise);
    for (int i = 0; i < 8; ++i) {
        vec3 corner = vec3(float(i & 1), float((i >> 1) & 1), float(i >> 2));
        float height = firstHeight + dot(corner, rise);
        if (height > 0.0f) {
            vec2 tile = firstTile + vec2(chiaro_bounce.toTile * vec4(corner, 0.0f));
            vec3 tent = mix(1.0f - inCell, inCell, corner);
            float weight = (share * tent.z) * tent.y * tent.x * min(height, 1.0f) *
                           chiaro_clearance(tile, seenAt - corner);
            sum.diffuse += vec4(vec3(chiaro_lightTexel(tile, query.diffuseSpot)), 1.0f) * weight;
            if (query.reflects) {
                sum.specular += chiaro_lightTexel(tile, query.specularSpot) * weight;
            }
        }
    }
    return sum;
}

// `axis` is the reflection's. It is read, and the specular light given, only if `reflects`.
ChiaroProbeLight chiaro_probeLight(ChiaroSurface surface, vec3 axis, bool reflects) {
    ChiaroProbeQuery query;
    query.normal = surface.normal * vec3(chiaro_bounce.shape);
    query.point = (surface.position - chiaro_bounce.origin) * vec3(chiaro_bounce.perUnit) +
                  query.normal * CHIARO_PROBE_LIFT;
    query.toEye = surface.toEye * vec3(chiaro_bounce.inverseShape);
    query.diffuseSpot = chiaro_lightSpot(surface.normal);
    query.specularSpot = query.diffuseSpot;
    if (reflects) {
        query.specularSpot = chiaro_lightSpot(axis);
    }
    query.reflects = reflects;

    ChiaroProbeLight light;
    light.coverage = chiaro_saturate(4.0f * chiaro_depthInLattice(query.point));

    // Each try fades in as the ones before it fade out.
    float enough = 2e-3f;
    ChiaroProbeSum sum;
    sum.diffuse = vec4(0.0f);
    sum.specular = vec4(0.0f);
    float lacking = light.coverage > 0.0f ? 1.0f : 0.0f;
    for (int tries = 0; lacking > 0.0f; ++tries) {
        sum = chiaro_addCell(sum, query, lacking);
        lacking = tries + 1 < CHIARO_PROBE_TRIES ? 1.0f - sum.diffuse.w / enough : 0.0f;
        if (lacking > 0.0f) {
            query.point += query.toEye * CHIARO_PROBE_STEP;
            lacking *= chiaro_saturate(chiaro_depthInLattice(query.point)) * 0.1f;
        }
    }

    float perWeight = 1.0f / max(sum.diffuse.w, 1e-5f);
    vec3 diffuseRoot = vec3(sum.diffuse) * perWeight;
    vec3 specularRoot = vec3(sum.specular) * perWeight;
    light.diffuse = diffuseRoot * diffuseRoot;
    light.specular = specularRoot * specularRoot;
    light.openSky = sum.specular.w * perWeight;
    return light;
}

// What one probe holds for a normal, to draw it: irradiance over pi.
vec3 chiaro_probeDiffuse(ivec3 probe, vec3 normal) {
    vec3 root = vec3(chiaro_lightTexel(chiaro_probeTile(vec3(probe)), chiaro_lightSpot(normal)));
    return root * root * chiaro_bounce.intensity;
}

#endif
