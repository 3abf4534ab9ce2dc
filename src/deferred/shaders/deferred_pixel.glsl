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
    vec3 geometricNormal; // these three as in ChiaroSurface
    float facetTilt;
    float facetSize;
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

// As Unprojection has them, anchored at the eye.
uniform mat4 chiaro_unprojection;
uniform vec3 chiaro_windowOrigin;
uniform float chiaro_depthSign; // 1 if depth grows with distance, else -1
uniform float chiaro_depthStep; // between stored depths near 0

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
#ifdef CHIARO_SHADOWS
    // A depth that was rounded to behind its surface would lie in that surface's shadow.
    depth -= chiaro_depthSign * (0.5 * chiaro_depthStep + 1.8e-7 * depth);
#endif
    vec4 point = chiaro_homogeneousPoint(chiaro_sampleOffset, depth);
    return point.xyz / point.w;
}

// Where a ray near this pixel's meets a plane, which is given in window coordinates.
vec3 chiaro_pointOn(vec4 plane, vec2 offset) {
    vec2 place = gl_FragCoord.xy + offset - chiaro_windowOrigin.xy;
    vec4 point = chiaro_unprojection * vec4(place, -dot(plane.xyw, vec3(place, 1)) / plane.z, 1);
    return point.xyz / point.w;
}

// What chiaro_antialias() finds: derivatives are differences within a block of 2 by 2 pixels.
float chiaro_pixelSize(float depth, vec3 normal) {
    vec4 plane = vec4(normal, -dot(normal, chiaro_shadedPoint(depth))) * chiaro_unprojection;
    vec2 way = 1.0 - 2.0 * vec2(ivec2(gl_FragCoord.xy) & 1);
    vec3 here = chiaro_pointOn(plane, vec2(0));
    float size = max(distance(here, chiaro_pointOn(plane, vec2(way.x, 0))),
                     distance(here, chiaro_pointOn(plane, vec2(0, way.y))));
    return size < CHIARO_LONGEST_RANGE ? size : 0.0; // the next pixel may be the horizon
}
