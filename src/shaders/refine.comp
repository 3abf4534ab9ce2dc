// Each group shares out one coarse cell's list among the 64 cells of the view grid inside it.
// If the pool is full they all keep the coarse list.

const int childCount = CHIARO_COARSE_FACTOR * CHIARO_COARSE_FACTOR * CHIARO_COARSE_FACTOR;

shared int childEntries[childCount]; // how many, and then where the next one goes
shared float depths[CHIARO_COARSE_FACTOR + 1];

ChiaroCellRange children() {
    ivec3 first = ivec3(gl_WorkGroupID) * CHIARO_COARSE_FACTOR;
    return ChiaroCellRange(first, first + CHIARO_COARSE_FACTOR - 1);
}

// A bit for each child that the light reaches, among those that fall to this lane. Counts them.
ivec2 childrenReached(int light, int lane, int lanes) {
    ChiaroVolume volume = volumeOf(job.scene.view, light);
    ChiaroCellRange range = chiaro_cellRange(job.scene.view, volume, false);
    range = ChiaroCellRange(max(range.first, children().first), min(range.last, children().last));
    ivec2 reached = ivec2(0);
    for (int number = lane, count = cellCount(range); number < count; number += lanes) {
        ivec3 cell = cellOf(range, number);
        ivec3 local = cell - children().first;
        if (chiaro_reaches(volume, chiaro_cell(job.scene.view, vec2(cell.xy), depths[local.z],
                                               depths[local.z + 1]))) {
            int child = (local.z * CHIARO_COARSE_FACTOR + local.y) * CHIARO_COARSE_FACTOR + local.x;
            reached |= child < 32 ? ivec2(1 << child, 0) : ivec2(0, 1 << (child - 32));
            atomicAdd(childEntries[child], 1);
        }
    }
    return reached;
}

void append(int light, ivec2 reached) {
    for (int word = 0; word < 2; ++word) {
        for (int bits = reached[word]; bits != 0; bits &= bits - 1) {
            pool[atomicAdd(childEntries[32 * word + findLSB(bits)], 1)] = light;
        }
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

    // A short list has several threads for each light, a long one several lights for each thread.
    // The bits of a thread's first light stay with it; the others wait in the pool.
    int bits = laneBits(parent.end - parent.begin, 5);
    int tasks = (parent.end - parent.begin) << bits;
    int waiting = allocate(tasks > THREAD ? 2 * ((tasks - THREAD - 1) / CHIARO_GROUP_SIZE) : 0);
    if (waiting == CHIARO_NO_LIST) {
        tasks = 0;
    }
    ivec2 firstReached = ivec2(0);
    for (int task = THREAD, at = waiting - 2; task < tasks; task += CHIARO_GROUP_SIZE, at += 2) {
        ivec2 reached = childrenReached(pool[parent.begin + (task >> bits)],
                                        task & ((1 << bits) - 1), 1 << bits);
        if (task == THREAD) {
            firstReached = reached;
        } else {
            pool[at] = reached.x;
            pool[at + 1] = reached.y;
        }
    }
    barrier();

    int count = THREAD < childCount ? childEntries[THREAD] : 0;
    int begin = allocate(count);
    if (THREAD < childCount) {
        childEntries[THREAD] = begin;
    }
    barrier();
    if (waiting == CHIARO_NO_LIST || begin == CHIARO_NO_LIST) {
        return parent;
    }
    for (int task = THREAD, at = waiting - 2; task < tasks; task += CHIARO_GROUP_SIZE, at += 2) {
        append(pool[parent.begin + (task >> bits)],
               task == THREAD ? firstReached : ivec2(pool[at], pool[at + 1]));
    }
    return Cell(begin, begin + count, 0, 0);
}

void main() {
    Cell list = cells[chiaro_cellIndex(job.coarse, ivec3(gl_WorkGroupID))];
    if (list.end > list.begin) {
        list = refine(list);
    }
    list.nearest = 0;
    list.farthest = list.end == CHIARO_NO_LIST ? 0 : CHIARO_ANY_DEPTH;
    ivec3 cell = cellOf(children(), THREAD);
    if (THREAD < childCount && all(lessThan(cell, job.scene.view.size))) {
        cells[chiaro_cellIndex(job.scene.view, cell)] = list;
    }
}
