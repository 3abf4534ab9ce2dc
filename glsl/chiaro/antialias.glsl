// Tells a surface how much it changes across its pixel, so that toon edges blend over one pixel.
// Fragment shaders only; call it before any light loop or branch.
#ifndef CHIARO_ANTIALIAS_GLSL
#define CHIARO_ANTIALIAS_GLSL

#include "chiaro/common.glsl"

ChiaroSurface chiaro_antialias(ChiaroSurface surface) {
    surface.pixelSize = max(length(dFdx(surface.position)), length(dFdy(surface.position)));
    surface.normalSpread = max(length(dFdx(surface.normal)), length(dFdy(surface.normal)));
    return surface;
}

#endif
