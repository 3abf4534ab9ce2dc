// What the depth pass makes of the host's depth texture.

#ifdef MULTISAMPLED
layout(binding = DEPTH_UNIT) uniform sampler2DMS depthTexture;
layout(location = 0) uniform int samples;
#define DEPTH_TEXTURE_SIZE textureSize(depthTexture)
#else
layout(binding = DEPTH_UNIT) uniform sampler2D depthTexture;
const int samples = 1;
#define DEPTH_TEXTURE_SIZE textureSize(depthTexture, 0)
#endif

// A stretch of depths in one slice of the view grid, and a texel that shows some of it.
struct Span {
    int slice;
    ivec2 texel;
    float nearest;
    float farthest;
};

const int noSlice = -1;

// The texel of a pixel that is counted from the view's lower left.
ivec2 texelOf(ivec2 pixel) {
    return job.viewport.xy +
           ivec2(pixel.x, job.fromTop != 0 ? job.viewport.w - 1 - pixel.y : pixel.y);
}

bool isInView(ivec2 texel) {
    return all(greaterThanEqual(texel, max(job.viewport.xy, 0))) &&
           all(lessThan(texel, min(job.viewport.xy + job.viewport.zw, DEPTH_TEXTURE_SIZE)));
}

// Relative to the grids' origin, and homogeneous.
vec4 pointAt(ivec2 texel, float stored) {
    return job.unprojection * vec4(vec3(vec2(texel) + 0.5, stored) - job.windowOrigin, 1.0);
}

float depthOf(vec4 point) {
    return dot(point.xyz, job.scene.view.forward) / point.w;
}

int sliceOf(float depth) {
    float slice = chiaro_sliceAt(job.scene.view, depth);
    return depth > 0.0 && slice < job.scene.view.extent.z ? int(slice) : noSlice;
}

Span spanOfSample(ivec2 texel, int number) {
    float stored = texelFetch(depthTexture, texel, number).x;
    vec4 point = pointAt(texel, stored);
    float depth = depthOf(point);

    // The shader's own position differs a little from what the depth buffer makes of it.
    vec4 perStored = job.unprojection[2];
    float slope = (dot(perStored.xyz, job.scene.view.forward) - depth * perStored.w) / point.w;
    float error = 1e-3 * depth * job.scene.view.perspective + 3e-7 * abs(slope) * stored +
                  job.scene.view.slack;
    bool isDrawn = stored > 0.0 && stored < 1.0;
    return Span(isDrawn ? sliceOf(depth) : noSlice, texel, max(depth - error, 0.0), depth + error);
}

// The change in stored depth over one `stride`, and how far from a straight line the next takes it.
vec2 slopeAndBend(ivec2 texel, ivec2 stride, float stored) {
    if (!isInView(texel + 2 * stride)) {
        return vec2(0.0, 1.0);
    }
    float slope = texelFetch(depthTexture, texel + stride, 0).x - stored;
    float further = texelFetch(depthTexture, texel + 2 * stride, 0).x - stored;
    return vec2(slope, abs(further - 2.0 * slope));
}

// Stored depth is linear across a triangle, so the straighter side is the one on this surface. If
// both bend by more than they slope and round, the surface is too small to measure.
float slopeAlong(ivec2 axis, ivec2 texel, float stored) {
    vec2 ahead = slopeAndBend(texel, axis, stored);
    vec2 behind = slopeAndBend(texel, -axis, stored) * vec2(-1.0, 1.0);
    vec2 best = ahead.y < behind.y ? ahead : behind;
    return best.y <= 0.5 * abs(best.x) + 4e-7 * stored ? best.x : 0.0;
}

// The surface at a texel, as far as its neighbours tell. A wrong guess only costs time.
struct Tilt {
    vec3 normal;
    vec2 overhang; // the least and the most that depth changes on the way to a neighbour
};

Tilt tiltAt(ivec2 texel) {
    float stored = texelFetch(depthTexture, texel, 0).x;
    vec2 slopes =
        vec2(slopeAlong(ivec2(1, 0), texel, stored), slopeAlong(ivec2(0, 1), texel, stored));
    vec4 point = pointAt(texel, stored);
    vec3 here = point.xyz / point.w;
    vec4 across = job.unprojection * vec4(1.0, 0.0, slopes.x, 0.0);
    vec4 upward = job.unprojection * vec4(0.0, 1.0, slopes.y, 0.0);
    vec3 normal = chiaro_unit(cross(chiaro_unitOfAnyLength(across.xyz - here * across.w),
                                    chiaro_unitOfAnyLength(upward.xyz - here * upward.w)));
    vec3 ray = mix(job.scene.view.forward, here, job.scene.view.perspective);

    vec4 diagonal = job.unprojection[2] * (abs(slopes.x) + abs(slopes.y));
    vec2 changes = vec2(depthOf(point - diagonal), depthOf(point + diagonal)) - depthOf(point);
    return Tilt(faceforward(normal, ray, normal),
                vec2(min(min(changes.x, changes.y), 0.0), max(max(changes.x, changes.y), 0.0)));
}
