// Wraps a thin cell around each slot's depths, and gives it the lights of the view grid's cell
// around it that reach it, ranked by the surface seen there.

// The ranks of culling/list.glsl, numbered without gaps.
const int firstBehind = 2;
const int rankCount = firstBehind + CHIARO_BEHIND_RANKS;
const int missed = rankCount;

// A thread notes the ranks of its first so many lights; it keeps any more untested.
const int mostTestsPerThread = 64;

shared int rankEntries[slotCount * rankCount]; // how many, and then where the next one goes

void storeCell(int slot, int begin, int facing, float nearest, float farthest) {
    cells[chiaro_depthCellIndex(job.scene.depth, tileOf(slot / CHIARO_DEPTH_SLOTS), slot)] =
        Cell(begin, facing, floatBitsToInt(nearest), floatBitsToInt(farthest));
}

int rankIn(ChiaroCell cell, vec3 facing, int entry) {
    ChiaroVolume volume = volumeOf(job.scene.view, entry);
    if (!chiaro_reaches(volume, cell)) {
        return missed;
    }
    // An ambient term reaches both sides.
    bool aimed = entry >= CHIARO_AIMED_ENTRY;
    bool sided = !(aimed && chiaro_hasExtras(rowOf(entry, CHIARO_ROW_AIM)));
    float under = chiaro_clearance(cell, cell.center - volume.apex, facing) - volume.slack;
    int steepness = findMSB(int(clamp(under / volume.range, 0.0, 1.0) / CHIARO_LEAST_BEHIND));
    return sided && steepness >= 0 ? firstBehind + steepness : int(aimed);
}

int ranked(int entry, int rank) {
    return chiaro_rankedEntry(chiaro_lightOfEntry(entry),
                              rank < firstBehind ? rank : rank - firstBehind + CHIARO_BEHIND_RANK);
}

void main() {
    for (int rank = 0; rank < rankCount; ++rank) {
        rankEntries[THREAD * rankCount + rank] = 0;
    }
    fillSlots();
    if (slices[THREAD] == noSlice) {
        storeCell(THREAD, CHIARO_NO_LIST, 0, 0.0, 0.0);
    }

    int bits = laneBits(usedSlotCount, 4);
    int lane = THREAD & ((1 << bits) - 1);
    bool working = THREAD >> bits < usedSlotCount;
    int slot = working ? usedSlots[THREAD >> bits] : 0;
    Cell parent = emptyCell;
    vec2 depths = vec2(0.0);
    int ranks[mostTestsPerThread / 8]; // four bits each
    if (working) {
        // Held to its slice, the cell lies within its parent.
        ivec2 tile = tileOf(slot / CHIARO_DEPTH_SLOTS);
        Span span = spanOfSlot(slot);
        depths = vec2(max(span.nearest, chiaro_depthAt(job.scene.view, float(span.slice))),
                      min(span.farthest, chiaro_depthAt(job.scene.view, float(span.slice + 1))));
        ChiaroCell cell = chiaro_cell(job.scene.depth, vec2(tile), depths.x, depths.y);
        vec3 facing = chiaro_unpackFacing(facings[slot]);

        parent = cells[chiaro_cellIndex(job.scene.view,
                                        ivec3(tile / job.depthTilesPerCell, span.slice))];
        for (int i = 0, at = parent.begin + lane; at < parent.end; ++i, at += 1 << bits) {
            int entry = pool[at];
            int rank = chiaro_rankOfEntry(entry);
            if (i < mostTestsPerThread) {
                rank = rankIn(cell, facing, entry);
                ranks[i / 8] = (i % 8 == 0 ? 0 : ranks[i / 8]) | rank << (4 * (i % 8));
            }
            if (rank != missed) {
                atomicAdd(rankEntries[slot * rankCount + rank], 1);
            }
        }
    }
    barrier();

    bool leads = working && lane == 0;
    int total = 0;
    for (int rank = 0; leads && rank < rankCount; ++rank) {
        total += rankEntries[slot * rankCount + rank];
    }
    int begin = allocateList(total).begin;
    if (leads) {
        for (int rank = 0, at = begin; rank < rankCount; ++rank) {
            int count = rankEntries[slot * rankCount + rank];
            rankEntries[slot * rankCount + rank] = at;
            at += count;
        }
        bool hasOwn = begin != CHIARO_NO_LIST && parent.begin != CHIARO_NO_LIST;
        storeCell(slot, hasOwn ? begin : parent.begin, facings[slot], depths.x, depths.y);
    }
    barrier();
    if (groupBegin != CHIARO_NO_LIST) {
        for (int i = 0, at = parent.begin + lane; at < parent.end; ++i, at += 1 << bits) {
            int entry = pool[at];
            int rank = i < mostTestsPerThread ? ranks[i / 8] >> (4 * (i % 8)) & 15
                                              : chiaro_rankOfEntry(entry);
            if (rank != missed) {
                pool[atomicAdd(rankEntries[slot * rankCount + rank], 1)] = ranked(entry, rank);
            }
        }
    }
}
