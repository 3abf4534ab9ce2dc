// A pixel of the deferred pass, and where it is in the world.
#include "chiaro/scene.glsl"

// What a decode function fills in. It finds the default material and the position of the depth.
struct ChiaroPixel {
    ivec2 place;     // for texelFetch
    int sampleIndex; // likewise; 0 without multisampling, so it serves as the level
    float depth;     // as stored
    vec3 position;
    vec3 normal; // in world space, of any length
    bool antialiased; // whether to work out the surface's pixelSize
    float normalSpread;
    float baked;
    ChiaroMaterial material;
};

#if CHIARO_MULTISAMPLED
uniform sampler2DMS chiaro_depths;
uniform sampler2DMS chiaro_centerDepths;
uniform bool chiaro_hasCenterDepths;
uniform int chiaro_sampleIndex;
uniform vec2 chiaro_sampleOffset; // from the pixel's centre
#else
uniform sampler2D chiaro_depths;
const int chiaro_sampleIndex = 0;
const vec2 chiaro_sampleOffset = vec2(0);
#endif

// Takes a window position, minus the origin, to a position minus the eye's. The origin is the
// middle of the viewport and the depth of the far end, where floats would cancel most.
uniform mat4 chiaro_unprojection;
uniform vec3 chiaro_windowOrigin;
uniform float chiaro_depthSign;  // 1 if depth grows with distance, else -1
uniform ivec2 chiaro_lastPixel; // of the viewport

float chiaro_depthAt(int sampleIndex) {
    return texelFetch(chiaro_depths, ivec2(gl_FragCoord.xy), sampleIndex).x;
}

bool chiaro_isBackground(float depth) {
    return (depth - chiaro_windowOrigin.z) * chiaro_depthSign >= 0.0;
}

// `offset` is in pixels from this one's centre. The result's w is gl_FragCoord.w.
vec4 chiaro_homogeneousPoint(vec2 offset, float depth) {
    return chiaro_unprojection * vec4(vec3(gl_FragCoord.xy + offset, depth) - chiaro_windowOrigin, 1);
}

vec3 chiaro_unproject(vec2 offset, float depth) {
    vec4 point = chiaro_homogeneousPoint(offset, depth);
    return point.xyz / point.w;
}

#if CHIARO_MULTISAMPLED
vec2 chiaro_centerDepthAt(int sampleIndex) {
    return texelFetch(chiaro_centerDepths, ivec2(gl_FragCoord.xy), sampleIndex).xy;
}
#endif

// Forward shading runs at the pixel's centre, even if its triangle covers other samples only.
vec3 chiaro_shadedPoint(float depth) {
#if CHIARO_MULTISAMPLED
    if (chiaro_hasCenterDepths) {
        vec2 stored = chiaro_centerDepthAt(chiaro_sampleIndex);
        vec3 center = chiaro_homogeneousPoint(vec2(0), stored.x).xyz / stored.y;
        if (length(center) < CHIARO_LONGEST_RANGE) { // it may be on the triangle's horizon
            return center;
        }
    }
#endif
    return chiaro_unproject(chiaro_sampleOffset, depth);
}

// The change in depth over one `stride`, and how far from a straight line the next one takes it.
vec2 chiaro_slopeAndBend(ivec2 stride, float depth) {
    ivec2 next = ivec2(gl_FragCoord.xy) + stride;
    ivec2 last = next + stride;
    if (last != clamp(last, ivec2(0), chiaro_lastPixel)) {
        return vec2(0, 1);
    }
    float slope = texelFetch(chiaro_depths, next, chiaro_sampleIndex).x - depth;
    return vec2(slope, abs(texelFetch(chiaro_depths, last, chiaro_sampleIndex).x - depth - 2.0 * slope));
}

// Depth is linear across a triangle, so the straighter side is the one on this surface. If both
// bend by more than they slope, the surface is too small to measure: `known` and the slope are 0.
float chiaro_depthSlope(ivec2 axis, float depth, out float known) {
    vec2 ahead = chiaro_slopeAndBend(axis, depth);
    vec2 behind = chiaro_slopeAndBend(-axis, depth) * vec2(-1, 1);
    vec2 best = ahead.y < behind.y ? ahead : behind;
    known = float(best.y <= 0.5 * abs(best.x) + 4e-7 * depth); // the second term is rounding
    return best.x * known;
}

// What chiaro_antialias() finds: derivatives are differences within a block of 2 by 2 pixels.
float chiaro_pixelSize(float depth, ChiaroSurface surface) {
    vec2 known;
    vec2 slopes = vec2(chiaro_depthSlope(ivec2(1, 0), depth, known.x),
                       chiaro_depthSlope(ivec2(0, 1), depth, known.y));
    vec2 way = 1.0 - 2.0 * vec2(ivec2(gl_FragCoord.xy) & 1);
    depth -= dot(slopes, chiaro_sampleOffset);
    vec3 here = chiaro_unproject(vec2(0), depth);
    float size = max(distance(here, chiaro_unproject(vec2(way.x, 0), depth + way.x * slopes.x)),
                     distance(here, chiaro_unproject(vec2(0, way.y), depth + way.y * slopes.y)));
    if (known != vec2(1)) { // a sliver, whose tilt only its normal tells
        size = max(size, distance(here, chiaro_unproject(vec2(1, 0), depth)) /
                             max(abs(dot(surface.normal, surface.toEye)), 1e-3));
    }
    return size < CHIARO_LONGEST_RANGE ? size : 0.0; // the next pixel may be the horizon
}
