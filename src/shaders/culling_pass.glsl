// What every culling pass starts with: the buffers, and a way to take room from the pool.

layout(local_size_x = CHIARO_GROUP_SIZE) in;

struct Cell {
    int begin;
    int end;
    int nearest; // while the lights scatter, where the next one goes
    int farthest;
};

layout(std140, binding = JOB_BINDING) uniform Job {
    ChiaroCullingJob job;
};
layout(std430, binding = 0) restrict readonly buffer Lights {
    vec4 lightRows[];
};
// Cell 0 is no cell: its `begin` counts the blocks asked for, granted or not.
layout(std430, binding = 1) restrict buffer Cells {
    Cell cells[];
};
layout(std430, binding = 2) restrict buffer Pool {
    int pool[];
};

#define THREAD int(gl_LocalInvocationIndex)

shared int groupEntries;
shared int groupBegin;

// Where this thread's `count` entries start, or CHIARO_NO_LIST for the whole group if the pool is
// full. All threads of a group must call it together.
int allocate(int count) {
    if (THREAD == 0) {
        groupEntries = 0;
    }
    barrier();
    int offset = count > 0 ? atomicAdd(groupEntries, count) : 0;
    barrier();
    if (THREAD == 0) {
        uint blocks = (uint(groupEntries) + uint(CHIARO_POOL_BLOCK - 1)) / uint(CHIARO_POOL_BLOCK);
        uint first = blocks > 0u ? uint(atomicAdd(cells[0].begin, int(blocks))) : 0u;
        groupBegin = first + blocks <= uint(job.poolBlocks) ? int(first) * CHIARO_POOL_BLOCK
                                                            : CHIARO_NO_LIST;
    }
    barrier();
    return groupBegin == CHIARO_NO_LIST ? CHIARO_NO_LIST : groupBegin + offset;
}

ChiaroVolume volumeOf(ChiaroGrid grid, int light) {
    return chiaro_volume(grid, lightRows[light + job.scene.rowStarts[CHIARO_ROW_PLACE]],
                         lightRows[light + job.scene.rowStarts[CHIARO_ROW_AIM]]);
}

int cellCount(ChiaroCellRange range) {
    ivec3 size = max(range.last - range.first + 1, 0);
    return size.x * size.y * size.z;
}

// The cells of a range, numbered row by row. Floats divide faster, and exactly enough for a grid.
ivec3 cellOf(ChiaroCellRange range, int number) {
    ivec2 size = range.last.xy - range.first.xy + 1;
    int row = int((float(number) + 0.5) / float(size.x));
    int slice = int((float(row) + 0.5) / float(size.y));
    return range.first + ivec3(number - row * size.x, row - slice * size.y, slice);
}

// log2 of how many threads can work on each of `tasks`, up to `most`.
int laneBits(int tasks, int most) {
    return clamp(findMSB(CHIARO_GROUP_SIZE / max(tasks, 1)), 0, most);
}
