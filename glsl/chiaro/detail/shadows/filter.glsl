// Reads one shadow map around a point. Private.
#ifndef CHIARO_DETAIL_SHADOWS_FILTER_GLSL
#define CHIARO_DETAIL_SHADOWS_FILTER_GLSL

#include "chiaro/detail/shadows/bias.glsl"
#include "chiaro/detail/bindings/shadows.glsl"

// A receiver as one map sees it.
struct ChiaroMapPoint {
    vec2 at;
    vec2 aside;   // the normal offset
    float asideShare; // of that, to be applied
    float facing; // n.l, or 0 with no normal
    float depth;
    float bias;
    float blur;
    float spread;
    float depthSpan;   // a sun's world length for each unit of depth; a lamp's distance
    float perspective; // 1 for a lamp, whose depth is 1 - near / z, and 0 for a sun
};

// Turns by the golden angle, which spreads any number of taps evenly (Vogel's spiral).
vec2 chiaro_nextSpoke(vec2 spoke) {
    return vec2(-0.73736888f * spoke.x - 0.67549029f * spoke.y,
                0.67549029f * spoke.x - 0.73736888f * spoke.y);
}

// Small maps have narrow penumbras. That this is no constant also keeps compilers from unrolling
// loops which most shaders never enter.
int chiaro_tapCount(ChiaroMapPoint point) {
    return point.blur > 4.0f ? 32 : 16;
}

// The mean depth from a receiver up to the casters that hide part of the light; 0 if none do.
// Only those near the cone from the receiver to the source count, so a slope never finds itself.
float chiaro_casterGap(ChiaroMapPoint point, float depth) {
    int taps = chiaro_tapCount(point);
    float stride = min(point.blur, point.spread * depth) / float(taps - 1);
    float radius = 0.0f;
    float sum = 0.0f;
    float count = 0.0f;
    vec2 spoke = vec2(1.0f, 0.0f);
    for (int i = 0; i < taps; ++i) {
        float gap = depth - chiaro_casterDepth(point.at + spoke * radius);
        if (gap * point.spread > 0.5f * radius) {
            sum += gap;
            count += 1.0f;
        }
        radius += stride;
        spoke = chiaro_nextSpoke(spoke);
    }
    return sum / max(count, 1.0f);
}

// Percentage-closer soft shadows (Fernando 2005). The taps lie on a cone that clears the receiver's
// slope, and rises at most halfway to the casters, which serves where the slope is not known.
float chiaro_penumbra(ChiaroMapPoint point, float depth, float gap) {
    float radius = min(gap * point.spread + CHIARO_FILTERED_BLUR, point.blur);
    float slope = (length(point.aside) + 0.25f) / max(point.facing, 1e-3f);
    float rise = min(0.5f * gap, radius * slope * point.bias / CHIARO_RECEIVER_BIAS);
    float sum = 0.0f;
    vec2 spoke = vec2(1.0f, 0.0f);
    int taps = chiaro_tapCount(point);
    float each = 1.0f / float(taps);
    float area = 0.5f * each;
    for (int i = 0; i < taps; ++i) {
        float share = sqrt(area);
        area += each;
        sum += chiaro_compareDepth(point.at + spoke * (share * radius), depth - share * rise);
        spoke = chiaro_nextSpoke(spoke);
    }
    return sum * each;
}

float chiaro_mapVisibility(ChiaroMapPoint point) {
    float depth = chiaro_saturate(point.depth - point.bias);
    point.at += point.aside * point.asideShare;
#ifdef CHIARO_NO_CONTACT_HARDENING
    float gap = 0.0f;
#else
    float gap = point.blur > CHIARO_FILTERED_BLUR ? chiaro_casterGap(point, depth) : 0.0f;
#endif
    float visibility;
    if (gap > 0.0f) {
        visibility = chiaro_penumbra(point, depth, gap);
    } else if (point.blur == CHIARO_HARD_BLUR) {
        visibility = chiaro_compareDepth(point.at, depth);
    } else {
        vec2 low = point.at - CHIARO_FILTERED_BLUR;
        vec2 high = point.at + CHIARO_FILTERED_BLUR;
        visibility = 0.25f * (chiaro_compareDepth(low, depth) + chiaro_compareDepth(high, depth) +
                              chiaro_compareDepth(vec2(low.x, high.y), depth) +
                              chiaro_compareDepth(vec2(high.x, low.y), depth));
    }
    return visibility;
}

// The thickness that light crosses on its way to the point, and the share of it that is left.
// Each of four texels is attenuated before they are blended, so that an outline stays smooth.
vec2 chiaro_mapCrossing(ChiaroMapPoint point, float transmissionDepth) {
    vec2 low = floor(point.at - 0.5f) + 0.5f;
    vec2 sum = vec2(0.0f);
    for (int i = 0; i < 4; ++i) {
        vec2 texel = low + vec2(float(i & 1), float(i >> 1));
        vec2 weights = 1.0f - abs(point.at - texel);
        float caster = chiaro_casterDepth(texel);
        float thickness = max(chiaro_saturate(point.depth) - caster, 0.0f) * point.depthSpan /
                          max(1.0f - point.perspective * caster, 1e-9f);
        float left = exp2(-1.44269504f * thickness / transmissionDepth);
        sum += vec2(thickness, left) * (weights.x * weights.y);
    }
    return sum;
}

#endif
