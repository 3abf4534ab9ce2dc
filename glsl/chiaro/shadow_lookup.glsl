// Finds a point in the maps of one light. Private.
#ifndef CHIARO_SHADOW_LOOKUP_GLSL
#define CHIARO_SHADOW_LOOKUP_GLSL

#include "chiaro/shadow.glsl"
#include "chiaro/shadow_bias.glsl"
#include "chiaro/shadow_filter.glsl"

// The faces of a cube look along +x, -x, +y, -y, +z and -z.
int chiaro_faceOf(vec3 offset) {
    vec3 size = abs(offset);
    if (size.x >= size.y && size.x >= size.z) {
        return offset.x < 0.0f ? 1 : 0;
    }
    if (size.y >= size.z) {
        return offset.y < 0.0f ? 3 : 2;
    }
    return offset.z < 0.0f ? 5 : 4;
}

// An offset as right, up and ahead for a face.
vec3 chiaro_onFace(int face, vec3 offset) {
    vec3 turned = face < 2   ? vec3(offset.z, offset.y, offset.x)
                  : face < 4 ? vec3(offset.x, offset.z, offset.y)
                             : vec3(offset.y, offset.x, offset.z);
    return (face & 1) == 0 ? turned : vec3(-turned.x, turned.y, -turned.z);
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

// Takes the finest cascade that holds the point, and towards its edge more and more of the next.
ChiaroShadow chiaro_sunShadow(int light, vec3 position, vec3 normal, float baked,
                              float transmissionDepth) {
    ChiaroShadow sum = chiaro_noShadow(0.0f);
    float left = 1.0f;
    float hasMaps = 0.0f;
    for (int sun = 0; sun < chiaro_shadowData.sunCount; ++sun) {
        if (chiaro_shadowData.suns[sun].light != light) {
            continue;
        }
        hasMaps = 1.0f;
        vec4 seen = chiaro_shadowData.suns[sun].toSun * vec4(position, 1.0f);
        ChiaroMapPoint point;
        point.depth = seen.z;
        point.blur = chiaro_shadowData.suns[sun].blur;
        point.aside = vec2(chiaro_shadowData.suns[sun].toSun * vec4(normal, 0.0f)) *
                      chiaro_normalOffset(point.blur);
        point.depthSpan = chiaro_shadowData.suns[sun].depthSpan;
        point.perspective = 0.0f;

        float share = left * chiaro_saturate(seen.w);
        for (int i = 0; i < chiaro_shadowData.suns[sun].cascadeCount && share > 0.0f; ++i) {
            ChiaroCascade cascade = chiaro_shadowData.suns[sun].cascades[i];
            vec2 across = vec2(seen) * cascade.scale + cascade.shift;
            float inside = 1.0f - max(abs(across.x), abs(across.y));
            if (inside > 0.0f) {
                float weight = share * chiaro_saturate(inside * (1.0f / CHIARO_CASCADE_BLEND));
                point.at = cascade.center + across * cascade.halfSize;
                point.bias = cascade.bias;
                point.spread = cascade.spread;
                sum = chiaro_addMap(sum, point, weight, transmissionDepth);
                sum.texelSize += weight / (cascade.scale * cascade.halfSize);
                sum.map += weight * float(i + 1);
                share -= weight;
                left -= weight;
            }
        }
    }
    sum.visibility += left * baked;
    sum.transmittance += left * baked * hasMaps;
    return sum;
}

ChiaroShadow chiaro_lampShadow(int row, vec3 position, vec3 normal, float transmissionDepth) {
    vec4 place = chiaro_shadowRow(row);
    vec4 lens = chiaro_shadowRow(row + 1);
    vec3 offset = position - vec3(place);
    int face = 0;
    float tangent = 1.0f;
    vec3 seen;
    vec2 aside;
    vec2 center;
    if (lens.y == 0.0f) {
        face = chiaro_faceOf(offset);
        seen = chiaro_onFace(face, offset);
        aside = vec2(chiaro_onFace(face, normal));
        center = vec2(chiaro_shadowRow(row + 2 + face));
    } else {
        vec4 right = chiaro_shadowRow(row + 2);
        vec4 up = chiaro_shadowRow(row + 3);
        tangent = lens.y;
        seen = vec3(dot(offset, vec3(right)), dot(offset, vec3(up)),
                    dot(offset, cross(vec3(up), vec3(right))));
        aside = vec2(dot(normal, vec3(right)), dot(normal, vec3(up)));
        center = vec2(right.w, up.w);
    }
    if (center.x < 0.0f || seen.z <= place.w || max(abs(seen.x), abs(seen.y)) > tangent * seen.z) {
        return chiaro_noShadow(1.0f);
    }

    float texelSize = seen.z * tangent / lens.x;
    float nearness = place.w / seen.z;
    ChiaroMapPoint point;
    point.at = center + vec2(seen) / texelSize;
    point.aside = aside * chiaro_normalOffset(lens.w);
    point.depth = 1.0f - nearness;
    point.bias = chiaro_receiverBias(texelSize, chiaro_rounding(position)) * nearness / seen.z +
                 CHIARO_DEPTH_ROUNDING;
    point.blur = lens.w;
    point.spread = lens.z;
    point.depthSpan = length(offset);
    point.perspective = 1.0f;
    ChiaroShadow shadow = chiaro_addMap(chiaro_noShadow(0.0f), point, 1.0f, transmissionDepth);
    shadow.texelSize = texelSize;
    shadow.map = float(face);
    return shadow;
}

ChiaroShadow chiaro_lookUpShadow(int light, bool isSun, vec3 position, vec3 normal, float baked,
                                 float transmissionDepth) {
    if (isSun) {
        return chiaro_sunShadow(light, position, normal, baked, transmissionDepth);
    }
    int row =
        light < chiaro_shadowData.headerCount ? int(chiaro_shadowRow(light >> 2)[light & 3]) : 0;
    return row == 0 ? chiaro_noShadow(1.0f)
                    : chiaro_lampShadow(row, position, normal, transmissionDepth);
}

#endif
