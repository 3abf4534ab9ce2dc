// Finds the wall, if any, among the eight voxels from this one on. There is one where two of them
// have no probe in common. Its plane is midway between what the probes on its two sides see.
uniform usampler3D blends;
uniform ivec3 corner; // of the walls' block

out vec4 wall;

// The mean plane that some probes see on their way to a point, about `origin`, or else zero. It has
// a unit normal towards them, which is roughly `back`.
vec4 planeBefore(vec3 point, uint probes, vec3 origin, vec3 back) {
    const float nudge = 0.3 * voxel;
    vec4 sum = vec4(0);
    for (int i = 0; i < 27; ++i) {
        ivec3 probe = probeNear(origin, i);
        if ((bitOf(probe) & probes) != 0u) {
            // Depth is linear wherever the probe sees one plane, and 1 on it.
            float depth = sightOf(probe, point).depth;
            vec3 slope;
            for (int axis = 0; axis < 3; ++axis) {
                slope[axis] = (depth - sightOf(probe, point + mat3(nudge)[axis]).depth) / nudge;
            }
            vec4 plane = vec4(slope, 1.0 - depth + dot(slope, origin - point));
            plane *= inversesqrt(chiaro_safeLengthSquared(slope));
            float trust = max(dot(plane.xyz, back), 0.0) *
                          max(dot(plane.xyz, normalize(vec3(probe) - point)), 0.0);
            sum += abs(plane.w) < 1.5 * voxel ? plane * pow(trust, 4.0) : vec4(0);
        }
    }
    return sum * inversesqrt(chiaro_safeLengthSquared(sum.xyz));
}

void main() {
    ivec3 first = thisTexel() - corner;
    uint near = texelFetch(blends, first, 0).w;
    uint far = 0u;
    vec3 toFar = vec3(0);
    for (int i = 1; i < 8; ++i) {
        uint probes = texelFetch(blends, min(first + cornerOf(i), textureSize(blends, 0) - 1), 0).w;
        if ((probes & near) == 0u) {
            far |= probes;
            toFar += vec3(cornerOf(i)) - 0.5;
        } else {
            near |= probes & ~far;
        }
    }
    wall = vec4(0);
    if (far != 0u) {
        toFar = chiaro_unit(toFar);
        vec3 middle = vec3(first + 1) * voxel;
        vec4 plane = planeBefore(middle + toFar * (0.5 * voxel), near, middle, -toFar) -
                     planeBefore(middle - toFar * (0.5 * voxel), far, middle, toFar);
        // It is zero if no probe has a good view.
        if (length(plane.xyz) > 0.5) {
            // The filter reaches as far across a plane as the taxicab length of its normal.
            plane.w = abs(plane.w) < 1e-3 * voxel ? 1e-3 : plane.w / voxel;
            wall = nearestHalfFloat(plane / chiaro_taxicabLength(plane.xyz));
        }
    }
}
