// Decides which probes light a voxel: the corners of its cell, as far as they can see it.
//
// A lookup beside a surface also reads voxels behind it. So a voxel that no probe sees takes the
// blend of the nearest point that one does, and so does a voxel in a solid.
out uvec4 blend;

const int unseen = CHIARO_PROBE_IN_SOLID + 1;

ivec3 cellOf(vec3 point) {
    return clamp(ivec3(point), ivec3(0), lastProbe - 1);
}

// That of the least buried corner that sees a point.
int placementAt(vec3 point) {
    int placement = unseen;
    for (int i = 0; i < 8; ++i) {
        Sight sight = sightOf(cellOf(point) + cornerOf(i), point);
        placement = sight.depth < 1.0 ? min(placement, sight.placement) : placement;
    }
    return placement;
}

// Each probe around offers the last point that it sees on its way to this one.
// What may be a room gives up only its skin, which its own lookups are lifted clear of.
vec3 nearestSeen(vec3 point, int placement) {
    vec3 nearest = point;
    float least = placement == CHIARO_PROBE_BEHIND ? (CHIARO_FIELD_LIFT - 1.0) * voxel : 1e9;
    for (int i = 0; i < 27; ++i) {
        ivec3 probe = probeNear(point, i);
        Sight sight = sightOf(probe, point);
        vec3 way = point - vec3(probe);
        float cells = max(max(abs(way.x), abs(way.y)), abs(way.z));
        float share = 0.95 / max(max(sight.depth, cells), 0.95);
        float cost = (1.0 - share) * length(way) + float(sight.placement * sight.placement) * voxel;
        bool outranks = placement == unseen || (sight.placement < placement && !isOuter(probe));
        if (outranks && cost < least) {
            nearest = vec3(probe) + way * share;
            least = cost;
        }
    }
    return nearest;
}

// From here on, a mat2x4 holds a number for each corner of a cell.
float sumOf(mat2x4 values) {
    return dot(values[0] + values[1], vec4(1));
}

mat2x4 sharesOf(mat2x4 values) {
    return values / max(sumOf(values), 1e-20);
}

// 0 if a corner cannot see the point. It fades out as the point nears what is seen behind it.
mat2x4 clearances(ivec3 cell, vec3 point) {
    mat2x4 clear;
    for (int i = 0; i < 8; ++i) {
        clear[i / 4][i % 4] = max(1.0 - sightOf(cell + cornerOf(i), point).depth, 0.0);
    }
    return clear;
}

// The mean of the blends nearby, which softens the edge where a probe becomes hidden. A point
// counts only if it is seen by a probe that sees this one, and so is on the same side of any wall.
mat2x4 weightsAt(vec3 point) {
    ivec3 cell = cellOf(point);
    vec3 high = point - vec3(cell);
    vec3 low = 1.0 - high;
    mat2x4 tents = outerProduct(vec2(low.x, high.x).xyxy * vec2(low.y, high.y).xxyy,
                                vec2(low.z, high.z));
    mat2x4 own = sharesOf(matrixCompMult(tents, clearances(cell, point)));
    mat2x4 sum = own;
    for (int i = 0; i < 27; ++i) {
        mat2x4 clear = clearances(cell, point + vec3(placeInBlock(i) - 1) * (1.3 * voxel));
        float together = min(10.0 * sumOf(matrixCompMult(own, clear)), 1.0);
        sum += sharesOf(matrixCompMult(tents, clear)) * together;
    }
    return sharesOf(sum);
}

uint asBytes(vec4 shares) {
    uvec4 bytes = uvec4(shares * 255.0 + 0.5) << byteShifts;
    return bytes.x | bytes.y | bytes.z | bytes.w;
}

void main() {
    vec3 own = (vec3(thisTexel()) + 0.5) * voxel;
    int placement = placementAt(own);
    vec3 point = placement == CHIARO_PROBE_IN_OPEN ? own : nearestSeen(own, placement);
    mat2x4 weights = weightsAt(point);
    ivec2 tile = tileOf(cellOf(point));
    blend = uvec4(asBytes(weights[0]), asBytes(weights[1]), tile.x | tile.y << 16, 0);

    // Within a solid there is no wall to find, so such a voxel has every bit.
    blend.w = placement == CHIARO_PROBE_IN_SOLID || distance(own, point) > 2.0 * voxel ? ~0u : 0u;
    for (int i = 0; i < 8; ++i) {
        blend.w |= weights[i / 4][i % 4] > 0.0 ? bitOf(cellOf(point) + cornerOf(i)) : 0u;
    }
}
