// Fills the hash tables of a group's tiles: a slot for each slice that a tile shows, with the
// depths seen there and the way the surface faces. A slice that finds no slot goes without.

const int tileCount = CHIARO_DEPTH_GROUP_WIDTH * CHIARO_DEPTH_GROUP_WIDTH;
const int slotCount = tileCount * CHIARO_DEPTH_SLOTS; // one for each thread
const int threadsPerTile = CHIARO_GROUP_SIZE / tileCount;

// Depths are positive floats, which order as their bits do.
shared int slices[slotCount];
shared int nearestBits[slotCount];
shared int farthestBits[slotCount];
shared ivec2 texels[slotCount];
shared int facings[slotCount];
shared int usedSlots[slotCount];
shared int usedSlotCount;

ivec2 tileOf(int number) {
    return ivec2(gl_WorkGroupID.xy) * CHIARO_DEPTH_GROUP_WIDTH +
           ivec2(number % CHIARO_DEPTH_GROUP_WIDTH, number / CHIARO_DEPTH_GROUP_WIDTH);
}

Span spanOfSlot(int slot) {
    return Span(slices[slot], texels[slot], intBitsToFloat(nearestBits[slot]),
                intBitsToFloat(farthestBits[slot]));
}

// The facing counts only if the span is the first of its slice.
void note(int tile, Span span, int facing) {
    for (int probe = 0; probe < CHIARO_DEPTH_SLOTS && span.slice != noSlice; ++probe) {
        int slot = tile * CHIARO_DEPTH_SLOTS + ((span.slice + probe) & (CHIARO_DEPTH_SLOTS - 1));
        int held = atomicCompSwap(slices[slot], noSlice, span.slice);
        if (held == noSlice) {
            texels[slot] = span.texel;
            facings[slot] = facing;
            usedSlots[atomicAdd(usedSlotCount, 1)] = slot;
        }
        if (held == noSlice || held == span.slice) {
            atomicMin(nearestBits[slot], floatBitsToInt(span.nearest));
            atomicMax(farthestBits[slot], floatBitsToInt(span.farthest));
            break;
        }
    }
}

// Neighbouring samples of one slice are noted together, which spares most of the atomics.
void noteSamples() {
    int tile = THREAD / threadsPerTile;
    int sizeBits = findMSB(job.depthTileSize);
    int pixels = 1 << (2 * sizeBits);
    int share = max(pixels / threadsPerTile, 1);
    int first = THREAD % threadsPerTile * share;
    Span span = Span(noSlice, ivec2(0), 0.0, 0.0);
    for (int i = first; i < min(first + share, pixels); ++i) {
        ivec2 inTile = ivec2(i & (job.depthTileSize - 1), i >> sizeBits);
        ivec2 texel = texelOf((tileOf(tile) << sizeBits) + inTile);
        for (int number = 0; number < samples && isInView(texel); ++number) {
            Span next = spanOfSample(texel, number);
            if (next.slice != span.slice) {
                note(tile, span, 0);
                span = next;
            }
            span.nearest = min(span.nearest, next.nearest);
            span.farthest = max(span.farthest, next.farthest);
        }
    }
    note(tile, span, 0);
}

// A GPU shades in blocks of 2 by 2 pixels, and so up to a pixel past a triangle's edge. Those
// points would hold their whole block up with a longer list if no cell covered them.
void noteTilt(int slot, Span span) {
    Tilt tilt = tiltAt(span.texel);
    facings[slot] = chiaro_packFacing(tilt.normal);
    span.nearest = max(span.nearest + tilt.overhang.x, 0.0);
    span.farthest += tilt.overhang.y;
    ivec3 reached = ivec3(span.slice, sliceOf(span.nearest), sliceOf(span.farthest));
    for (int i = 0; i < 3; ++i) {
        span.slice = i == 0 || reached[i] != reached[0] ? reached[i] : noSlice;
        note(slot / CHIARO_DEPTH_SLOTS, span, facings[slot]);
    }
}

void fillSlots() {
    slices[THREAD] = noSlice;
    nearestBits[THREAD] = floatBitsToInt(3e38);
    farthestBits[THREAD] = 0;
    if (THREAD == 0) {
        usedSlotCount = 0;
    }
    barrier();
    noteSamples();
    barrier();
    bool working = THREAD < usedSlotCount;
    int slot = working ? usedSlots[THREAD] : 0;
    Span seen = spanOfSlot(slot);
    barrier();
    if (working) {
        noteTilt(slot, seen);
    }
    barrier();
}
