// What every culling pass starts with: the buffers, and a way to take room from the pool.

layout(local_size_x = CHIARO_GROUP_SIZE) in;

// A cell of a grid. Plain points fill its list from the front and aimed lights from the back.
struct Cell {
    int begin;
    int end;
    int front;
    int back;
};

const Cell emptyCell = Cell(0, 0, 0, 0);

// Its front and back stay past any pool, however many lights are put in.
const Cell cellWithoutList = Cell(CHIARO_NO_LIST, CHIARO_NO_LIST, 1 << 30, 1 << 30);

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
// The first block is never handed out: it holds the empty list.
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
        groupBegin = first + blocks < uint(job.poolBlocks) ? int(first + 1u) * CHIARO_POOL_BLOCK
                                                           : CHIARO_NO_LIST;
    }
    barrier();
    return groupBegin == CHIARO_NO_LIST ? CHIARO_NO_LIST : groupBegin + offset;
}

// allocate() for a list of this many lights, which it ends.
Cell allocateList(int count) {
    int begin = allocate(count > 0 ? count + 1 : 0);
    if (count == 0 || begin == CHIARO_NO_LIST) {
        return count == 0 ? emptyCell : cellWithoutList;
    }
    pool[begin + count] = CHIARO_END_ENTRY;
    return Cell(begin, begin + count, begin, begin + count);
}

vec4 rowOf(int entry, int row) {
    return lightRows[chiaro_lightOfEntry(entry) + job.scene.rowStarts[row]];
}

ChiaroVolume volumeOf(ChiaroGrid grid, int entry) {
    vec4 open = vec4(0.0, 0.0, 0.0, CHIARO_NO_EDGE);
    return chiaro_volume(grid, rowOf(entry, CHIARO_ROW_PLACE),
                         entry < CHIARO_AIMED_ENTRY ? open : rowOf(entry, CHIARO_ROW_AIM));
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
