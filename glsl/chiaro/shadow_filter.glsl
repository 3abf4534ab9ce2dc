// Reads one shadow map around a point. Private.
#ifndef CHIARO_SHADOW_FILTER_GLSL
#define CHIARO_SHADOW_FILTER_GLSL

#include "chiaro/shadow_data.glsl"

#define CHIARO_SEARCH_TAPS 16
#define CHIARO_PENUMBRA_TAPS 32

// A receiver as one map sees it.
struct ChiaroMapPoint {
    vec2 at;
    vec2 aside; // the normal offset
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

// The mean depth from a receiver up to the casters that hide part of the light; 0 if none do.
// Only those near the cone from the receiver to the source count, so a slope never finds itself.
float chiaro_casterGap(ChiaroMapPoint point, float depth) {
    float widest = min(point.blur, point.spread * depth);
    float sum = 0.0f;
    float count = 0.0f;
    vec2 spoke = vec2(1.0f, 0.0f);
    for (int i = 0; i < CHIARO_SEARCH_TAPS; ++i) {
        float radius = widest * float(i) / float(CHIARO_SEARCH_TAPS - 1);
        float gap = depth - chiaro_casterDepth(point.at + spoke * radius);
        if (gap * point.spread > 0.5f * radius) {
            sum += gap;
            count += 1.0f;
        }
        spoke = chiaro_nextSpoke(spoke);
    }
    return sum / max(count, 1.0f);
}

// Percentage-closer soft shadows (Fernando 2005). The taps lie on a cone that rises halfway to the
// casters, which is all the bias that so wide a filter needs.
float chiaro_penumbra(ChiaroMapPoint point, float depth, float gap) {
    float radius = min(gap * point.spread + CHIARO_FILTERED_BLUR, point.blur);
    float sum = 0.0f;
    vec2 spoke = vec2(1.0f, 0.0f);
    for (int i = 0; i < CHIARO_PENUMBRA_TAPS; ++i) {
        float share = sqrt((float(i) + 0.5f) / float(CHIARO_PENUMBRA_TAPS));
        sum += chiaro_compareDepth(point.at + spoke * (share * radius), depth - 0.5f * share * gap);
        spoke = chiaro_nextSpoke(spoke);
    }
    return sum / float(CHIARO_PENUMBRA_TAPS);
}

float chiaro_mapVisibility(ChiaroMapPoint point) {
    float depth = chiaro_saturate(point.depth - point.bias);
    point.at += point.aside;
    if (point.blur != CHIARO_FILTERED_BLUR) {
        if (point.blur == CHIARO_HARD_BLUR) {
            return chiaro_compareDepth(point.at, depth);
        }
        float gap = chiaro_casterGap(point, depth);
        if (gap > 0.0f) {
            return chiaro_penumbra(point, depth, gap);
        }
    }
    vec2 low = point.at - CHIARO_FILTERED_BLUR;
    vec2 high = point.at + CHIARO_FILTERED_BLUR;
    return 0.25f * (chiaro_compareDepth(low, depth) + chiaro_compareDepth(high, depth) +
                    chiaro_compareDepth(vec2(low.x, high.y), depth) +
                    chiaro_compareDepth(vec2(high.x, low.y), depth));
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
