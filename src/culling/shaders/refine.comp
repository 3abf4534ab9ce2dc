// Each group shares out one coarse cell's list among the 64 cells of the view grid inside it.
// If the pool is full they all keep the coarse list.

const int childCount = CHIARO_COARSE_FACTOR * CHIARO_COARSE_FACTOR * CHIARO_COARSE_FACTOR;

shared int childEntries[childCount];  // how many
shared int childEnds[2 * childCount]; // each front, then each back
shared float depths[CHIARO_COARSE_FACTOR + 1];

// The far cells have the longest lists, so they start first.
ivec3 coarseCell() {
    return ivec3(gl_WorkGroupID.xy, gl_NumWorkGroups.z - 1u - gl_WorkGroupID.z);
}

ChiaroCellRange children() {
    ivec3 first = coarseCell() * CHIARO_COARSE_FACTOR;
    return ChiaroCellRange(first, first + CHIARO_COARSE_FACTOR - 1);
}

// A task is a light, one layer of the children, and a share of that layer if there are more lanes.
const int layerBits = 2;
const int childrenPerLayer = CHIARO_COARSE_FACTOR * CHIARO_COARSE_FACTOR;

// A bit for each child of the lane's layer that the light reaches. Counts them.
int childrenReached(int entry, int lane, int lanes) {
    int layer = lane % CHIARO_COARSE_FACTOR;
    ChiaroCellRange own = children();
    own.first.z += layer;
    own.last.z = own.first.z;
    ChiaroVolume volume = volumeOf(job.scene.view, entry);
    ChiaroCellRange range = chiaro_cellRange(job.scene.view, volume, false);
    range = ChiaroCellRange(max(range.first, own.first), min(range.last, own.last));

    int reached = 0;
    int count = cellCount(range);
    for (int number = lane >> layerBits; number < count; number += lanes >> layerBits) {
        ivec2 tile = cellOf(range, number).xy;
        if (chiaro_reaches(volume, chiaro_cell(job.scene.view, vec2(tile), depths[layer],
                                               depths[layer + 1]))) {
            int bit = (tile.y - own.first.y) * CHIARO_COARSE_FACTOR + tile.x - own.first.x;
            reached |= 1 << bit;
            atomicAdd(childEntries[layer * childrenPerLayer + bit], 1);
        }
    }
    return reached;
}

void append(int entry, int layer, int reached) {
    int aimed = chiaro_rankOfEntry(entry);
    for (; reached != 0; reached &= reached - 1) {
        int child = layer * childrenPerLayer + findLSB(reached);
        pool[atomicAdd(childEnds[aimed * childCount + child], 1 - 2 * aimed) - aimed] = entry;
    }
}

// Returns the list of the child with this thread's number.
Cell refine(Cell parent) {
    if (THREAD < childCount) {
        childEntries[THREAD] = 0;
    }
    if (THREAD <= CHIARO_COARSE_FACTOR) {
        depths[THREAD] = chiaro_depthAt(job.scene.view, float(children().first.z + THREAD));
    }

    // The bits of a thread's first task stay with it; the others wait in the pool. If that is full
    // the children are still counted, so that it grows enough at once.
    int bits = max(laneBits(parent.end - parent.begin, 5), layerBits);
    int tasks = (parent.end - parent.begin) << bits;
    int waiting = allocate(tasks > THREAD ? (tasks - THREAD - 1) / CHIARO_GROUP_SIZE : 0);
    int firstReached = 0;
    for (int task = THREAD, at = waiting - 1; task < tasks; task += CHIARO_GROUP_SIZE, ++at) {
        int reached = childrenReached(pool[parent.begin + (task >> bits)],
                                      task & ((1 << bits) - 1), 1 << bits);
        if (task == THREAD) {
            firstReached = reached;
        } else if (waiting != CHIARO_NO_LIST) {
            pool[at] = reached;
        }
    }
    barrier();

    Cell child = allocateList(THREAD < childCount ? childEntries[THREAD] : 0);
    if (THREAD < childCount) {
        childEnds[THREAD] = child.front;
        childEnds[childCount + THREAD] = child.back;
    }
    barrier();
    if (waiting == CHIARO_NO_LIST || groupBegin == CHIARO_NO_LIST) {
        return parent;
    }
    for (int task = THREAD, at = waiting - 1; task < tasks; task += CHIARO_GROUP_SIZE, ++at) {
        append(pool[parent.begin + (task >> bits)], task % CHIARO_COARSE_FACTOR,
               task == THREAD ? firstReached : pool[at]);
    }
    return child;
}

void main() {
    Cell list = cells[chiaro_cellIndex(job.coarse, coarseCell())];
    if (list.end > list.begin) {
        list = refine(list);
    }
    ivec3 cell = cellOf(children(), THREAD);
    if (THREAD < childCount && all(lessThan(cell, job.scene.view.size))) {
        cells[chiaro_cellIndex(job.scene.view, cell)] = list;
    }
}
