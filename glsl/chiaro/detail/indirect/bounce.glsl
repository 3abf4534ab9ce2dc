// Looks up the light field that gl::Bounce has bound.
//
// The field is a grid of voxels, finer than the lattice of probes. Each is a blend of the probes
// that can see it, so a lookup tests no probe and is as smooth as the texture filter. The texture
// has eight blocks of those voxels:
//
//   0 to 5  irradiance over pi for the normals +x, -x, +y, -y, +z and -z, and in alpha its mean
//           channel for the opposite one. As square roots, which half floats hold in any units.
//   6       how open the sky is along a direction d: dot(xyz, d) + w
//   7       zero, or a wall among the eight voxels from this one on: a plane about their middle,
//           whose value passes 1 or -1 where the filter no longer reaches across it; w is never 0
#ifndef CHIARO_DETAIL_INDIRECT_BOUNCE_GLSL
#define CHIARO_DETAIL_INDIRECT_BOUNCE_GLSL

#include "chiaro/detail/materials/indirect.glsl"

// C++ has every feature, and one that is off gives no light.
#if defined(CHIARO_BOUNCE) || defined(__cplusplus)

#define CHIARO_SKY_BLOCK 6

// Private. Laid out alike in C++ and std140.
struct ChiaroBounceData {
    vec3 middle; // of the lattice, in the world
    float intensity;
    vec3 lift;     // how far off a surface its light is read, to be clear of the voxels behind it
    float retreat; // and how far towards the eye, to be clear of a wall that it meets
    vec4 perUnit;    // these three are in voxels, and none from here on has anything in w
    vec4 halfSize;   // from the middle to the outer voxels
    vec4 middleWall; // the same, in the walls' block
    vec4 texel;      // these three are in texture coordinates
    vec4 firstBlock;
    vec4 nextBlock;
};

#ifndef __cplusplus

CHIARO_BINDING(35) layout(std140) uniform ChiaroBounce { ChiaroBounceData chiaro_bounce; };
CHIARO_BINDING(15) uniform highp sampler3D chiaro_lightField;

vec4 chiaro_fieldTexel(vec3 place) {
    return textureLod(chiaro_lightField, place, 0.0f);
}

vec4 chiaro_fieldTexel(ivec3 texel) {
    return texelFetch(chiaro_lightField, texel, 0);
}

#endif

// A point in the field. Private.
struct ChiaroFieldPoint {
    vec3 place;     // in the first block
    float coverage; // 1 within the volume and 0 outside the lattice
};

// Moves a point, in voxels, out of the filter's reach of what lies behind a wall.
vec3 chiaro_clearOfWall(vec3 voxels, vec3 normal) {
    vec3 place = voxels + vec3(chiaro_bounce.middleWall);
    vec4 wall = chiaro_fieldTexel(ivec3(place));
    if (wall.w != 0.0f) {
        vec3 across = vec3(wall);
        float reachSquared = 1.0f / chiaro_lengthSquared(across);
        float side = dot(across, place - floor(place) - 0.5f) + wall.w;
        // The lift may have crossed an overhang, so only walls upright on the surface count.
        float tilt = dot(across, normal);
        float upright = chiaro_saturate(2.0f - 2.5f * tilt * tilt * reachSquared);
        float lacking = sign(side) * chiaro_saturate(1.0f - abs(side));
        voxels += across * (lacking * upright * reachSquared);
    }
    return voxels;
}

ChiaroFieldPoint chiaro_fieldPoint(vec3 fromMiddle, vec3 normal) {
    vec3 voxels = fromMiddle * vec3(chiaro_bounce.perUnit);
    vec3 inside = vec3(chiaro_bounce.halfSize) - abs(voxels);
    ChiaroFieldPoint point;
    point.coverage = chiaro_saturate(0.7f * min(min(inside.x, inside.y), inside.z));
    if (point.coverage == 1.0f) {
        voxels = chiaro_clearOfWall(voxels, normal);
    }
    point.place = vec3(chiaro_bounce.firstBlock) + voxels * vec3(chiaro_bounce.texel);
    return point;
}

ChiaroFieldPoint chiaro_fieldPoint(ChiaroSurface surface) {
    vec3 normal = chiaro_geometricNormal(surface);
    vec3 lift = chiaro_bounce.lift - chiaro_bounce.retreat * dot(normal, surface.toEye);
    return chiaro_fieldPoint(surface.position - chiaro_bounce.middle + normal * lift +
                                 surface.toEye * chiaro_bounce.retreat,
                             normal);
}

vec4 chiaro_fieldBlock(ChiaroFieldPoint point, float block) {
    return chiaro_fieldTexel(point.place + block * vec3(chiaro_bounce.nextBlock));
}

// Irradiance over pi for a unit normal. Its odd part is linear in the normal for any light, and its
// even part is taken as an ellipsoid. That is exact along the axes, for even light and for a single
// source, and is never negative. It gives the brightness; the colour is that of the facing sides.
vec3 chiaro_fieldLight(ChiaroFieldPoint point, vec3 normal) {
    vec3 color = vec3(0.0f);
    float fromBehind = 0.0f;
    float even = 0.0f;
    for (int axis = 0; axis < 3; ++axis) {
        float block = float(2 * axis);
        vec4 root = chiaro_fieldBlock(point, normal[axis] < 0.0f ? block + 1.0f : block);
        vec4 part = root * root * abs(normal[axis]);
        color += vec3(part);
        fromBehind += part.w;
        even += (part.x + part.y + part.z) * part.w;
    }
    float fromAhead = (color.x + color.y + color.z) * (1.0f / 3.0f);
    float odd = 0.5f * (fromAhead - fromBehind);
    float brightness = odd + sqrt(odd * odd + even * (1.0f / 3.0f));
    return color * chiaro_saturate(brightness / (fromAhead + 1e-30f));
}

float chiaro_openSky(ChiaroFieldPoint point, vec3 direction) {
    vec4 fit = chiaro_fieldBlock(point, float(CHIARO_SKY_BLOCK));
    return chiaro_saturate(dot(vec3(fit), direction) + fit.w);
}

// What a white matt surface would show at a point in the open, such as a probe's place.
vec3 chiaro_bounceDiffuse(vec3 position, vec3 normal) {
    ChiaroFieldPoint point = chiaro_fieldPoint(position - chiaro_bounce.middle, normal);
    return chiaro_fieldLight(point, normal) * (point.coverage * chiaro_bounce.intensity);
}

#else

vec3 chiaro_bounceDiffuse(vec3 position, vec3 normal) {
    return vec3(0.0f);
}

#endif

#endif
