// A frustum or a box cut into cells: tiles across, and slices that thicken with depth. Private.
#ifndef CHIARO_DETAIL_CULLING_GRID_GLSL
#define CHIARO_DETAIL_CULLING_GRID_GLSL

#include "chiaro/detail/common.glsl"

// Each vec3 is followed by a scalar, so C++ and std140 lay this out alike.
struct ChiaroGrid {
    vec3 origin;       // the eye, or a point on the near face of a box
    float perspective; // 1 if tiles widen with depth, else 0
    vec3 forward;      // unit length
    float perDepth;    // slice = log2(1 + depth * perDepth) * perOctave
    vec3 right;        // perpendicular to forward, like up; tile = shift + offset along it / spread
    float perOctave;
    vec3 up;
    float slack; // covers the rounding of cell borders, in world units
    vec2 scale;  // the lengths of right and up
    vec2 shift;
    vec3 tileWidth; // one tile's edges where the spread is 1
    int firstCell;  // where its cells start among all grids' cells
    vec3 tileHeight;
    int cellCount;
    ivec3 size;
    float orthographic; // 1 - perspective
    vec3 extent;        // the size again, as floats
    int reserved;
};

float chiaro_spread(ChiaroGrid grid, float depth) {
    return depth * grid.perspective + grid.orthographic;
}

float chiaro_sliceAt(ChiaroGrid grid, float depth) {
    return log2(1.0f + max(depth, 0.0f) * grid.perDepth) * grid.perOctave;
}

float chiaro_depthAt(ChiaroGrid grid, float slice) {
    return (exp2(slice / grid.perOctave) - 1.0f) / grid.perDepth;
}

// A position in units of cells, and in w its depth.
vec4 chiaro_gridPoint(ChiaroGrid grid, vec3 position) {
    vec3 offset = position - grid.origin;
    float depth = dot(offset, grid.forward);
    vec2 across = vec2(dot(offset, grid.right), dot(offset, grid.up));
    return vec4(grid.shift + across / chiaro_spread(grid, depth),
                chiaro_sliceAt(grid, depth), depth);
}

// False for NaN too.
bool chiaro_isInside(ChiaroGrid grid, vec4 point) {
    return all(greaterThan(vec3(point.x, point.y, point.w), vec3(0.0f))) &&
           all(lessThan(vec3(point), grid.extent));
}

ivec3 chiaro_nearestCell(ChiaroGrid grid, vec3 point) {
    return ivec3(clamp(point, vec3(0.0f), vec3(grid.size - 1)));
}

int chiaro_cellIndex(ChiaroGrid grid, ivec3 cell) {
    return grid.firstCell + (cell.z * grid.size.y + cell.y) * grid.size.x + cell.x;
}

#endif
