// Finds a point in the maps of one light. Private.
#ifndef CHIARO_DETAIL_SHADOWS_LOOKUP_GLSL
#define CHIARO_DETAIL_SHADOWS_LOOKUP_GLSL

#include "chiaro/detail/shadows/receiver.glsl"
#include "chiaro/detail/shadows/filter.glsl"

// The faces of a cube look along +x, -x, +y, -y, +z and -z.
int chiaro_faceOf(vec3 offset) {
    vec3 size = abs(offset);
    bool pastX = size.y > size.x;
    bool pastBoth = size.z > max(size.x, size.y);
    float along = pastBoth ? offset.z : pastX ? offset.y : offset.x;
    return (pastBoth ? 4 : pastX ? 2 : 0) + (along < 0.0f ? 1 : 0);
}

// Blends in what one map shows. The compiler drops the reads for fields that go unused.
ChiaroShadow chiaro_addMap(ChiaroShadow sum, ChiaroMapPoint point, float weight,
                           float transmissionDepth) {
    vec2 crossing = chiaro_mapCrossing(point, transmissionDepth);
    sum.visibility += weight * chiaro_mapVisibility(point);
    sum.thickness += weight * crossing.x;
    sum.transmittance += weight * crossing.y;
    return sum;
}

// A surface as a sun sees it, before a cascade is chosen.
struct ChiaroSunPoint {
    vec3 place;
    float share; // of the shadow, that distance leaves
    float rise;  // in texels: the way towards the light that clears as much as the normal offset
    ChiaroMapPoint point;
};

ChiaroSunPoint chiaro_sunPoint(int sun, vec3 position, vec3 normal, float blur) {
    vec4 seen = chiaro_shadowData.suns[sun].toSun * vec4(position, 1.0f);
    ChiaroSunPoint result;
    result.place = vec3(seen);
    result.share = chiaro_saturate(seen.w);
    vec3 turned = mat3(chiaro_shadowData.suns[sun].toSun) * normal;
    result.point.facing = -turned.z;
    result.point.aside = vec2(turned) * chiaro_normalOffset(blur);
    result.rise = result.point.facing > 0.0f
                      ? dot(result.point.aside, vec2(turned)) / max(result.point.facing, 1e-4f)
                      : 0.0f;
    result.point.blur = blur;
    result.point.spread = chiaro_shadowData.suns[sun].spread;
    result.point.perspective = 0.0f;
    return result;
}

// 0 at a cascade's middle and 1 at its edge.
float chiaro_outwards(ChiaroCascade cascade, ChiaroSunPoint seen) {
    vec3 away = abs(seen.place - cascade.middle);
    return max(max(away.x, away.y), away.z * (2.0f / CHIARO_CASCADE_DEPTH)) * cascade.perReach;
}

// The normal offset moves a shadow's edge by each cascade's own texels, which shows as a step
// between them. A rise towards the light moves no edge, so it takes over as far as it may; but not
// next to a caster, where it would let light under a wall.
ChiaroMapPoint chiaro_inCascade(ChiaroCascade cascade, ChiaroSunPoint seen) {
    ChiaroMapPoint point = seen.point;
    float perLength = cascade.perReach * (1.0f / CHIARO_CASCADE_DEPTH);
    point.at = vec2(seen.place) * cascade.perTexel + cascade.origin;
    point.depth = (seen.place.z - cascade.middle.z) * perLength + 0.5f;
    point.depthSpan = 1.0f / perLength;
    point.bias = cascade.bias;

    float texel = perLength / cascade.perTexel;
    float gap = point.depth - chiaro_casterDepth(point.at + 2.0f * point.aside);
    bool touches = gap > -2.0f * seen.rise * texel && gap < CHIARO_CONTACT_GAP * texel;
    float rise = touches ? 0.0f : min(seen.rise, CHIARO_MOST_RISE);
    point.depth -= rise * texel;
    point.asideShare = 1.0f - rise / max(seen.rise, 1e-9f);
    return point;
}

// Takes the finest cascade that holds the point, and towards its edge more and more of the next.
ChiaroShadow chiaro_sunShadow(int light, vec3 position, vec3 normal, float baked,
                              float transmissionDepth) {
    ChiaroShadow sum = chiaro_noShadow(0.0f);
    float left = 1.0f;
    float hasMaps = 0.0f;
#ifdef CHIARO_REGION_FIRST // for bounce light, which must not follow the camera
    for (int sun = chiaro_shadowData.sunCount - 1; sun >= 0; --sun) {
#else
    for (int sun = 0; sun < chiaro_shadowData.sunCount; ++sun) {
#endif
        if (chiaro_shadowData.suns[sun].light == light) {
            hasMaps = 1.0f;
            ChiaroSunPoint seen =
                chiaro_sunPoint(sun, position, normal, chiaro_shadowData.suns[sun].blur);
            float share = left * seen.share;
            int count = chiaro_shadowData.suns[sun].cascadeCount;
            for (int i = 0; i < count && share > 0.0f; ++i) {
                ChiaroCascade cascade = chiaro_shadowData.suns[sun].cascades[i];
                float weight = share * chiaro_saturate((1.0f - chiaro_outwards(cascade, seen)) *
                                                       (1.0f / CHIARO_CASCADE_BLEND));
                if (weight > 0.0f) {
                    sum = chiaro_addMap(sum, chiaro_inCascade(cascade, seen), weight,
                                        transmissionDepth);
                    sum.texelSize += weight / cascade.perTexel;
                    sum.map += weight * float(i + 1);
                    share -= weight;
                    left -= weight;
                }
            }
        }
    }
    sum.visibility += left * baked;
    sum.transmittance += left * baked * hasMaps;
    return sum;
}

ChiaroShadow chiaro_lampShadow(vec4 header, vec3 position, vec3 normal, float transmissionDepth) {
    int row = int(abs(header.x));
    vec4 place = chiaro_shadowRow(row);
    vec3 offset = position - vec3(place);
    int face = header.x < 0.0f ? chiaro_faceOf(offset) : 0;
    vec4 right = chiaro_shadowRow(row + 1 + 2 * face);
    vec4 up = chiaro_shadowRow(row + 2 + 2 * face);
    float ahead = dot(offset, cross(vec3(up), vec3(right)));
    float nearness = place.w / ahead;
    vec2 across = vec2(dot(offset, vec3(right)), dot(offset, vec3(up))) * (header.y / ahead);

    ChiaroShadow shadow = chiaro_noShadow(1.0f);
    // The half texel covers rounding where two faces meet.
    float room = floor(header.z) + 0.5f - max(abs(across.x), abs(across.y));
    if (min(min(right.w, ahead - place.w), room) > 0.0f) {
        float texelSize = ahead / header.y;
        ChiaroMapPoint point;
        point.at = vec2(right.w, up.w) + across;
        point.blur = (header.z - floor(header.z)) * CHIARO_BLUR_PACKING;
        point.aside =
            vec2(dot(normal, vec3(right)), dot(normal, vec3(up))) * chiaro_normalOffset(point.blur);
        point.asideShare = 1.0f;
        point.facing = -dot(normal, offset) / ahead;
        point.depth = 1.0f - nearness;
        point.bias = chiaro_receiverBias(texelSize, chiaro_rounding(position)) * nearness / ahead +
                     CHIARO_DEPTH_ROUNDING;
        point.spread = header.w;
        point.depthSpan = length(offset);
        point.perspective = 1.0f;
        shadow = chiaro_addMap(chiaro_noShadow(0.0f), point, 1.0f, transmissionDepth);
        shadow.texelSize = texelSize;
        shadow.map = float(face);
    }
    return shadow;
}

ChiaroShadow chiaro_lookUpShadow(int light, bool isSun, vec3 position, vec3 normal, float baked,
                                 float transmissionDepth) {
    ChiaroShadow shadow = chiaro_noShadow(1.0f);
    if (isSun) {
        shadow = chiaro_sunShadow(light, position, normal, baked, transmissionDepth);
    } else if (light < chiaro_shadowData.headerCount) {
        vec4 header = chiaro_shadowRow(light);
        if (header.x != 0.0f) {
            shadow = chiaro_lampShadow(header, position, normal, transmissionDepth);
        }
    }
    return shadow;
}

#endif
