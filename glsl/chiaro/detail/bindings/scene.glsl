// What gl::Lighting binds, and how a point finds its lights in it. Private.
//
// A cell starts with where its list begins in the pool. The list names every light that reaches
// the cell, and a point takes the first of these that covers it and has one:
//
//   depth cells  (begin, facing, nearest, farthest), around the depths that a small tile shows in
//                one slice. Each tile has a hash table of them, keyed by slice.
//   view grid    the camera's frustum
//   world grid   a box whose border cells go on for ever, for points off screen
//   all lights
//
// Where there are grids, the list at 0 is empty.
#ifndef CHIARO_DETAIL_BINDINGS_SCENE_GLSL
#define CHIARO_DETAIL_BINDINGS_SCENE_GLSL

#include "chiaro/detail/culling/grid.glsl"
#include "chiaro/detail/culling/list.glsl"

#define CHIARO_DEPTH_SLOTS 16

// The `begin` of a cell for which the pool had no room.
#define CHIARO_NO_LIST (-1)

// Laid out alike in C++ and std140. A grid that is not in use has no cells.
struct ChiaroSceneData {
    ChiaroGrid depth;
    ChiaroGrid view;
    ChiaroGrid world;
    vec3 eye; // for an orthographic view, the origin of view space
    float perspective;
    vec3 viewpoint; // with `perspective` as its w: the eye, or the direction towards it
    int lightCount;
    vec3 ambient;
    int unlistedCount; // every point visits this many lights from the first, besides its list
    ivec4 rowStarts;   // where each of the first four rows of the lights starts
    int commonList;    // where the list for every point begins; CHIARO_NO_LIST if there are grids
    int reserved;
    ivec2 padding;
};

// The cell that a slot of a tile's table is. Slots wrap around, and tables are aligned.
int chiaro_depthCellIndex(ChiaroGrid grid, ivec2 tile, int slot) {
    int table = grid.firstCell + (tile.y * grid.size.x + tile.x) * CHIARO_DEPTH_SLOTS;
    return table | (slot & (CHIARO_DEPTH_SLOTS - 1));
}

// OpenGL ES 3.0 has no buffer textures.
#if !defined(__cplusplus) && !defined(GL_ES)

// The name tells gl::Lighting::attach which features the shader was expanded with.
#ifndef CHIARO_SCENE_BLOCK
#define CHIARO_SCENE_BLOCK ChiaroScene0
#endif

CHIARO_BINDING(32) layout(std140) uniform CHIARO_SCENE_BLOCK { ChiaroSceneData chiaro_scene; };
CHIARO_BINDING(8) uniform samplerBuffer chiaro_lightRows;
CHIARO_BINDING(9) uniform isamplerBuffer chiaro_cells;
CHIARO_BINDING(10) uniform isamplerBuffer chiaro_lists;

vec4 chiaro_lightRow(int light, int row) {
    int start = row < 4 ? chiaro_scene.rowStarts[row & 3] : row * chiaro_scene.rowStarts[1];
    return texelFetch(chiaro_lightRows, row == 0 ? light : light + start);
}

// The lights that a point has yet to visit: the unlisted ones, and its list.
struct ChiaroWalk {
    int firstUnlisted;
    int unlistedEnd; // counts down
    int at;          // in the pool
    int entry;       // the one there, once it has been read
    int limit;       // the list ends for this point at the first entry that is not less
};

bool chiaro_covers(ivec4 depthCell, float depth) {
    return all(lessThan(vec2(intBitsToFloat(depthCell.z), depth),
                        vec2(depth, intBitsToFloat(depthCell.w))));
}

// Most points need one fetch.
ivec4 chiaro_depthCell(vec3 position) {
    vec4 point = chiaro_gridPoint(chiaro_scene.depth, position);
    ivec3 home = ivec3(point.xyz);
    // As unsigned integers, negative floats and NaN are past any extent. Cell 0 covers nothing.
    bool onScreen =
        all(lessThan(floatBitsToUint(point.xy), floatBitsToUint(chiaro_scene.depth.extent.xy)));
    int index = chiaro_depthCellIndex(chiaro_scene.depth, home.xy, home.z);
    ivec4 cell = texelFetch(chiaro_cells, onScreen ? index : 0);
    if (!chiaro_covers(cell, point.w)) {
        for (int probe = 1;
             probe < CHIARO_DEPTH_SLOTS && cell.w != 0 && !chiaro_covers(cell, point.w); ++probe) {
            cell = texelFetch(chiaro_cells,
                              chiaro_depthCellIndex(chiaro_scene.depth, home.xy, home.z + probe));
        }
        cell.x = chiaro_covers(cell, point.w) ? cell.x : CHIARO_NO_LIST;
    }
    return cell;
}

int chiaro_gridList(vec3 position) {
    int begin = CHIARO_NO_LIST;
    vec4 point = chiaro_gridPoint(chiaro_scene.view, position);
    if (chiaro_isInside(chiaro_scene.view, point)) {
        begin = texelFetch(chiaro_cells, chiaro_cellIndex(chiaro_scene.view, ivec3(point.xyz))).x;
    }
    if (begin == CHIARO_NO_LIST) {
        ivec3 nearest = chiaro_nearestCell(chiaro_scene.world,
                                           chiaro_gridPoint(chiaro_scene.world, position).xyz);
        begin = texelFetch(chiaro_cells, chiaro_cellIndex(chiaro_scene.world, nearest)).x;
    }
    return begin;
}

void chiaro_readEntry(inout ChiaroWalk walk) {
    walk.entry = texelFetch(chiaro_lists, walk.at).x;
}

// Unless it is two-sided, it may leave out lights behind the normal that have no ambient term.
ChiaroWalk chiaro_walk(vec3 position, vec3 normal, bool twoSided) {
    ChiaroWalk walk =
        ChiaroWalk(0, chiaro_scene.unlistedCount, chiaro_scene.commonList, 0, CHIARO_END_ENTRY);
    if (chiaro_scene.depth.cellCount != 0) {
        ivec4 cell = chiaro_depthCell(position);
        walk.at = cell.x;
        walk.limit = twoSided ? CHIARO_END_ENTRY : chiaro_entryLimit(normal, cell.y);
    }
    if (walk.at == CHIARO_NO_LIST) {
        walk.at = chiaro_gridList(position);
        if (walk.at == CHIARO_NO_LIST) {
            walk.at = 0;
            walk.unlistedEnd = chiaro_scene.lightCount;
        }
    }
    chiaro_readEntry(walk);
    return walk;
}

bool chiaro_hasMore(ChiaroWalk walk) {
    return any(
        lessThan(ivec2(walk.firstUnlisted, walk.entry), ivec2(walk.unlistedEnd, walk.limit)));
}

// Steps past the next light and returns it. The caller reads the entry, when it can spare the
// register.
int chiaro_takeLight(inout ChiaroWalk walk) {
    int index;
    if (walk.entry < walk.limit) {
        index = chiaro_lightOfEntry(walk.entry);
        ++walk.at;
    } else {
        index = --walk.unlistedEnd;
    }
    return index;
}

#endif

#endif
