// Measures how a surface changes across its pixel. Highlights then do not sparkle, toon edges blend
// over one pixel, and neither a coarse, smooth mesh nor a multisampled corner shadows itself.
// Fragment shaders only; call it before any light loop or branch.
#ifndef CHIARO_ANTIALIAS_GLSL
#define CHIARO_ANTIALIAS_GLSL

#include "chiaro/surface.glsl"

// In radians, from a triangle's middle to its edge: that of a cylinder with seven sides.
#define CHIARO_COARSEST_FACET 0.45f

// In pixels. A surface that curves less than this counts more and more as flat.
#define CHIARO_LARGEST_RADIUS 4000.0f

// The length of a step between pixels, taken on the plane of the geometric normal. A G-buffer holds
// that plane, and not the triangle's, so the deferred pass finds the same length.
float chiaro_stepLength(ChiaroSurface surface, vec3 stride) {
    vec3 normal = chiaro_geometricNormal(surface);
    float facing = dot(normal, surface.toEye);
    float rise = dot(normal, stride) * facing / max(facing * facing, 1e-6f);
    return length(stride - surface.toEye * rise);
}

// Derivatives give the triangle's plane but not its size. That is bounded by the radius of the
// curve that the normals describe, along the way they lean.
ChiaroSurface chiaro_measureFacet(ChiaroSurface surface) {
    vec3 right = dFdx(surface.position);
    vec3 up = dFdy(surface.position);
    vec2 perStride = inversesqrt(vec2(chiaro_safeLengthSquared(right), chiaro_safeLengthSquared(up)));
    float perPixel = max(perStride.x, perStride.y);
    vec3 face = chiaro_unit(cross(right * perStride.x, up * perStride.y));

    vec3 normal = chiaro_geometricNormal(surface);
    vec3 lean = normal - face * dot(normal, face);
    vec3 way = chiaro_unit(lean);
    float turn = length(vec2(dot(way, dFdx(normal)), dot(way, dFdy(normal))) * perStride) / perPixel;
    float radius = turn / (turn * turn + 1.0f / (CHIARO_LARGEST_RADIUS * CHIARO_LARGEST_RADIUS));

    // Far from the origin, rounding alone tilts the plane.
    float noise = 0.25f * chiaro_rounding(surface.position) * perPixel;
    surface.facetTilt = chiaro_saturate(dot(lean, way) - noise);
    surface.facetSize = CHIARO_COARSEST_FACET * radius / perPixel;
    return surface;
}

ChiaroSurface chiaro_antialias(ChiaroSurface surface) {
    surface.pixelSize = max(chiaro_stepLength(surface, dFdx(surface.position)),
                            chiaro_stepLength(surface, dFdy(surface.position)));
    surface.normalSpread = // a G-buffer holds no more than 1
        min(sqrt(max(chiaro_lengthSquared(dFdx(surface.normal)),
                     chiaro_lengthSquared(dFdy(surface.normal)))), 1.0f);
    return chiaro_measureFacet(surface);
}

#endif
