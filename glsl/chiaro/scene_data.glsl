// What gl::Lighting binds, and how a point finds its lights in it. Private.
//
// A cell is (begin, end, nearest, farthest): a stretch of the list pool that names every light
// reaching the cell. A point takes the first of these that covers it and has a list:
//
//   depth cells  eight slots for each small tile, each around the depths seen there in one slice
//   view grid    the camera's frustum
//   world grid   a box whose border cells go on for ever, for points off screen
//   all lights
#ifndef CHIARO_SCENE_DATA_GLSL
#define CHIARO_SCENE_DATA_GLSL

#include "chiaro/grid.glsl"

#define CHIARO_DEPTH_SLOTS 8

// The `end` of a cell for which the pool had no room.
#define CHIARO_NO_LIST (-1)

// Laid out alike in C++ and std140.
struct ChiaroSceneData {
    ChiaroGrid finest; // the grid of the depth cells, or else the view grid
    ChiaroGrid view;
    ChiaroGrid world;
    vec3 eye; // for an orthographic view, the origin of view space
    float perspective;
    vec3 backward; // towards the eye of an orthographic view, else zero
    int lightCount;
    vec3 ambient;
    int unlistedCount; // every point visits this many lights from the first, besides its list
    ivec4 rowStarts;   // where each of the first four rows of the lights starts
    int slotMask;      // takes a slice of the finest grid to its slot
    int reserved;
    ivec2 extrasCounts; // how many lights have extras: of all, and of those with a range
};

// The `farthest` of a cell that is not cut down to some depths.
#define CHIARO_ANY_DEPTH 0x7f800000

// OpenGL ES 3.0 has no buffer textures.
#if !defined(__cplusplus) && !defined(GL_ES)

#ifdef VULKAN
#define CHIARO_BINDING(number) layout(binding = number)
#else
#define CHIARO_BINDING(number)
#endif

// The name tells gl::Lighting::attach which features the shader was expanded with.
#ifndef CHIARO_SCENE_BLOCK
#define CHIARO_SCENE_BLOCK ChiaroScene0
#endif

#ifdef VULKAN
layout(std140, binding = 32)
#else
layout(std140)
#endif
    uniform CHIARO_SCENE_BLOCK {
    ChiaroSceneData chiaro_scene;
};

CHIARO_BINDING(8) uniform samplerBuffer chiaro_lightRows;
CHIARO_BINDING(9) uniform isamplerBuffer chiaro_cells;
CHIARO_BINDING(10) uniform isamplerBuffer chiaro_lists;

vec4 chiaro_lightRow(int light, int row) {
    int start = row < 4 ? chiaro_scene.rowStarts[row & 3] : row * chiaro_scene.rowStarts[1];
    return texelFetch(chiaro_lightRows, row == 0 ? light : light + start);
}

// The lights of a point: numbers from 0 up to `unlisted`, then the pool from `begin` up to `end`.
struct ChiaroLightList {
    int unlisted;
    int begin;
    int end;
};

ChiaroLightList chiaro_listOfCell(ivec4 cell) {
    return ChiaroLightList(chiaro_scene.unlistedCount, cell.x, cell.y);
}

ChiaroLightList chiaro_coarserList(vec3 position) {
    ivec4 cell = ivec4(CHIARO_NO_LIST);
    vec4 point = chiaro_gridPoint(chiaro_scene.view, position);
    if (chiaro_isInside(chiaro_scene.view, point)) {
        cell = texelFetch(chiaro_cells, chiaro_cellIndex(chiaro_scene.view, ivec3(point.xyz)));
    }
    if (cell.y == CHIARO_NO_LIST) {
        ivec3 nearest = chiaro_nearestCell(chiaro_scene.world,
                                           chiaro_gridPoint(chiaro_scene.world, position).xyz);
        cell = texelFetch(chiaro_cells, chiaro_cellIndex(chiaro_scene.world, nearest));
    }
    return cell.y == CHIARO_NO_LIST ? ChiaroLightList(chiaro_scene.lightCount, 0, 0)
                                    : chiaro_listOfCell(cell);
}

// Most points need one fetch. A cell with no list covers no depth.
ChiaroLightList chiaro_lightList(vec3 position) {
    ChiaroLightList list = chiaro_listOfCell(ivec4(0));
    if (chiaro_scene.unlistedCount != chiaro_scene.lightCount) {
        vec4 point = chiaro_gridPoint(chiaro_scene.finest, position);
        bool covered = false;
        if (chiaro_isInside(chiaro_scene.finest, point)) {
            ivec3 slot = ivec3(point.xyz) & ivec3(-1, -1, chiaro_scene.slotMask);
            ivec4 cell = texelFetch(chiaro_cells, chiaro_cellIndex(chiaro_scene.finest, slot));
            list = chiaro_listOfCell(cell);
            covered = all(lessThan(vec2(intBitsToFloat(cell.z), point.w),
                                   vec2(point.w, intBitsToFloat(cell.w))));
        }
        if (!covered) {
            list = chiaro_coarserList(position);
        }
    }
    return list;
}

#endif

#endif
