// Which cells of a grid a light reaches. Private; every culling path uses these tests.
// They may keep a light that misses a cell, and never drop one that touches it.
#ifndef CHIARO_DETAIL_CULLING_OVERLAP_GLSL
#define CHIARO_DETAIL_CULLING_OVERLAP_GLSL

#include "chiaro/detail/culling/grid.glsl"
#include "chiaro/detail/lights/rows.glsl"

// The space that a light reaches, relative to a grid's origin.
struct ChiaroVolume {
    vec3 apex;
    float range; // slack included
    vec3 axis;
    float cosine; // of the cutoff; not above 0 unless the cone is convex
    float sine;
    float slack;
};

// Cells from first to last, both included. Empty if first.x is past last.x.
struct ChiaroCellRange {
    ivec3 first;
    ivec3 last;
};

// A slanted box around a cell: its centre, plus or minus each of three half edges.
struct ChiaroCell {
    vec3 center;
    vec3 halfWidth;
    vec3 halfHeight;
    vec3 halfDepth;
};

ChiaroVolume chiaro_volume(ChiaroGrid grid, vec4 place, vec4 aim) {
    ChiaroVolume volume;
    volume.apex = vec3(place) - grid.origin;
    float range = sqrt(abs(place.w));
    // A hundred times the rounding in any one step, here or in the shading.
    volume.slack = grid.slack + 1e-5f * (length(volume.apex) + range);
    volume.range = range + volume.slack;
    float edge = min(abs(aim.w), 4.0f);
    volume.axis = vec3(aim);
    volume.cosine = 1.0f - 0.5f * edge;
    volume.sine = sqrt(edge * (1.0f - 0.25f * edge));
    return volume;
}

// The smallest sphere around a volume, as centre and radius.
vec4 chiaro_boundingSphere(ChiaroVolume volume) {
    if (volume.cosine <= 0.0f) {
        return vec4(volume.apex, volume.range);
    }
    bool narrow = volume.cosine > volume.sine;
    float ahead = narrow ? 0.5f / volume.cosine : volume.cosine;
    return vec4(volume.apex + volume.axis * (ahead * volume.range),
                (narrow ? ahead : volume.sine) * volume.range + volume.slack);
}

// The least and greatest across / spread over a disc: its two tangents from the eye.
vec2 chiaro_discExtent(ChiaroGrid grid, float across, float depth, float radius) {
    if (grid.perspective == 0.0f) {
        return vec2(across - radius, across + radius);
    }
    float endless = 1e20f;
    float tangent = sqrt(max(across * across + depth * depth - radius * radius, 0.0f));
    float lowDepth = depth * tangent + radius * across;
    float highDepth = depth * tangent - radius * across;
    return vec2(tangent > 0.0f && lowDepth > 0.0f ? (across * tangent - radius * depth) / lowDepth
                                                  : -endless,
                tangent > 0.0f && highDepth > 0.0f ? (across * tangent + radius * depth) / highDepth
                                                   : endless);
}

// The cells that a volume's bounding sphere overlaps. The border cells of an open grid go on for
// ever, so nothing misses it.
ChiaroCellRange chiaro_cellRange(ChiaroGrid grid, ChiaroVolume volume, bool open) {
    vec4 sphere = chiaro_boundingSphere(volume);
    vec3 center = vec3(sphere);
    float depth = dot(center, grid.forward);
    vec2 across = vec2(dot(center, grid.right), dot(center, grid.up)) / grid.scale;
    vec2 x = chiaro_discExtent(grid, across.x, depth, sphere.w);
    vec2 y = chiaro_discExtent(grid, across.y, depth, sphere.w);
    vec2 low = grid.shift + grid.scale * vec2(x.x, y.x);
    vec2 high = grid.shift + grid.scale * vec2(x.y, y.y);

    ChiaroCellRange range;
    range.first = ivec3(0);
    range.last = ivec3(-1);
    bool isBeside = depth + sphere.w < 0.0f || high.x < 0.0f || high.y < 0.0f ||
                    low.x > grid.extent.x || low.y > grid.extent.y;
    if (open || !isBeside) {
        float nearest = chiaro_sliceAt(grid, depth - sphere.w);
        if (open || nearest <= grid.extent.z) {
            float farthest = chiaro_sliceAt(grid, depth + sphere.w);
            range.first = chiaro_nearestCell(grid, vec3(low, nearest));
            range.last = chiaro_nearestCell(grid, vec3(high, farthest));
        }
    }
    return range;
}

// The part of a grid that is one tile wide and high from `corner`, between two depths.
ChiaroCell chiaro_cell(ChiaroGrid grid, vec2 corner, float nearest, float farthest) {
    vec2 middle = corner + 0.5f - grid.shift;
    vec3 across = grid.tileWidth * middle.x + grid.tileHeight * middle.y;
    float depth = 0.5f * (nearest + farthest);
    float halfSpread = 0.5f * chiaro_spread(grid, farthest);

    ChiaroCell cell;
    cell.center = across * chiaro_spread(grid, depth) + grid.forward * depth;
    cell.halfWidth = grid.tileWidth * halfSpread;
    cell.halfHeight = grid.tileHeight * halfSpread;
    cell.halfDepth = (across * grid.perspective + grid.forward) * (0.5f * (farthest - nearest));
    return cell;
}

ChiaroCell chiaro_cell(ChiaroGrid grid, ivec3 cell) {
    return chiaro_cell(grid, vec2(cell), chiaro_depthAt(grid, float(cell.z)),
                       chiaro_depthAt(grid, float(cell.z + 1)));
}

// The least dot(normal, p - apex) over a cell whose centre is at `offset` from the apex.
float chiaro_clearance(ChiaroCell cell, vec3 offset, vec3 normal) {
    return dot(normal, offset) - abs(dot(normal, cell.halfWidth)) -
           abs(dot(normal, cell.halfHeight)) - abs(dot(normal, cell.halfDepth));
}

// The point nearest to 0 on the segment middle +- halfLength.
vec3 chiaro_nearestOnSegment(vec3 middle, vec3 halfLength) {
    float along = dot(middle, halfLength) / max(dot(halfLength, halfLength), 1e-30f);
    return middle - halfLength * clamp(along, -1.0f, 1.0f);
}

// The two tests look for a plane between volume and cell: one tangent to the range's sphere, one
// to a convex cone. Each faces the nearest point on the cell's long axis, which is all but exact
// for thin cells. Neither branches, so that a CPU can test several cells at once.
bool chiaro_rangeReaches(ChiaroVolume volume, ChiaroCell cell) {
    vec3 offset = cell.center - volume.apex;
    vec3 outward = chiaro_nearestOnSegment(offset, cell.halfDepth);
    return chiaro_clearance(cell, offset, outward) <= volume.range * length(outward);
}

bool chiaro_coneReaches(ChiaroVolume volume, ChiaroCell cell) {
    // Cross products stay perpendicular to the axis even where the cell is almost on it.
    vec3 offset = cell.center - volume.apex;
    vec3 around =
        chiaro_nearestOnSegment(cross(volume.axis, offset), cross(volume.axis, cell.halfDepth));
    vec3 sideways = cross(around, volume.axis);
    float size = sqrt(chiaro_safeLengthSquared(sideways));
    vec3 normal = sideways * volume.cosine - volume.axis * (volume.sine * size);
    return chiaro_clearance(cell, offset, normal) <= volume.slack * size;
}

bool chiaro_reaches(ChiaroVolume volume, ChiaroCell cell) {
    return chiaro_rangeReaches(volume, cell) &&
           (volume.cosine <= 0.0f || chiaro_coneReaches(volume, cell));
}

#endif
