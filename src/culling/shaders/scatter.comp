// Puts each light into the cells it may reach in the coarse grid and the world grid. Runs twice:
// first to count, then, once the lists have room, to fill them. One program does both, so that
// both round alike.

layout(location = 0) uniform bool filling;

// A light with more cells than this is shared out among its group.
const int mostCellsAlone = 8;

// A task is a light of this group and one of the two grids.
shared int largeTasks[CHIARO_GROUP_SIZE];
shared int largeTaskCount;

// False if the task is too large for so few lanes.
bool scatter(int task, int lane, int lanes) {
    int light = job.scene.unlistedCount + int(gl_WorkGroupID.x) * job.lightsPerGroup +
                task % (CHIARO_GROUP_SIZE / 2);
    if (task % (CHIARO_GROUP_SIZE / 2) >= job.lightsPerGroup || light >= job.scene.lightCount) {
        return true;
    }
    bool open = task >= CHIARO_GROUP_SIZE / 2;
    ChiaroGrid grid = job.coarse;
    if (open) {
        grid = job.scene.world;
    }
    int entry = chiaro_entry(light, rowOf(light, CHIARO_ROW_PLACE));
    ChiaroVolume volume = volumeOf(grid, entry);
    ChiaroCellRange range = chiaro_cellRange(grid, volume, open);
    int count = cellCount(range);
    if (lanes == 1 && count > mostCellsAlone) {
        return false;
    }
    for (int number = lane; number < count; number += lanes) {
        ivec3 cell = cellOf(range, number);
        if (open || chiaro_rangeReaches(volume, chiaro_cell(job.coarse, cell))) {
            int index = chiaro_cellIndex(grid, cell);
            if (filling) {
                int at = entry < CHIARO_AIMED_ENTRY ? atomicAdd(cells[index].front, 1)
                                                    : atomicAdd(cells[index].back, -1) - 1;
                if (at < job.poolBlocks * CHIARO_POOL_BLOCK) {
                    pool[at] = entry;
                }
            } else {
                atomicAdd(cells[index].end, 1);
            }
        }
    }
    return true;
}

void main() {
    if (THREAD == 0) {
        largeTaskCount = 0;
    }
    barrier();
    if (!scatter(THREAD, 0, 1)) {
        largeTasks[atomicAdd(largeTaskCount, 1)] = THREAD;
    }
    barrier();
    int bits = max(laneBits(largeTaskCount, 8), 5);
    for (int i = THREAD >> bits; i < largeTaskCount; i += CHIARO_GROUP_SIZE >> bits) {
        scatter(largeTasks[i], THREAD & ((1 << bits) - 1), 1 << bits);
    }
}
