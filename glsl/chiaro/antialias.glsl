// Tells a surface how much it changes across its pixel, so that toon edges blend over one pixel.
// Fragment shaders only; call it before any light loop or branch.
#ifndef CHIARO_ANTIALIAS_GLSL
#define CHIARO_ANTIALIAS_GLSL

#include "chiaro/common.glsl"

// The length of a step between pixels, taken on the plane of the surface's normal. A G-buffer holds
// that plane, and not the triangle's, so the deferred pass finds the same length.
float chiaro_stepLength(ChiaroSurface surface, vec3 stride) {
    float facing = dot(surface.normal, surface.toEye);
    float rise = dot(surface.normal, stride) * facing / max(facing * facing, 1e-6f);
    return length(stride - surface.toEye * rise);
}

ChiaroSurface chiaro_antialias(ChiaroSurface surface) {
    surface.pixelSize = max(chiaro_stepLength(surface, dFdx(surface.position)),
                            chiaro_stepLength(surface, dFdy(surface.position)));
    surface.normalSpread = // a G-buffer holds no more than 1
        min(max(length(dFdx(surface.normal)), length(dFdy(surface.normal))), 1.0f);
    return surface;
}

#endif
