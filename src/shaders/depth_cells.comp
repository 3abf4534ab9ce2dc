// Wraps a thin cell around the depths that each small tile shows in each slice, and gives it the
// lights of the view grid's cell around it that reach it. Where two slices of a tile want one slot
// the nearer gets it; points in the other still find the view grid.

#ifdef MULTISAMPLED
layout(binding = DEPTH_UNIT) uniform sampler2DMS depthTexture;
layout(location = 0) uniform int samples;
#define SAMPLES samples
#define DEPTH_TEXTURE_SIZE textureSize(depthTexture)
#else
layout(binding = DEPTH_UNIT) uniform sampler2D depthTexture;
#define SAMPLES 1
#define DEPTH_TEXTURE_SIZE textureSize(depthTexture, 0)
#endif

const int tileCount = CHIARO_DEPTH_GROUP_WIDTH * CHIARO_DEPTH_GROUP_WIDTH;
const int slotCount = tileCount * CHIARO_DEPTH_SLOTS;
const int threadsPerTile = CHIARO_GROUP_SIZE / tileCount;
const int noDepth = 0x7f000000;

// A thread notes which of its first so many lights reach the cell; it keeps any more untested.
const int mostTestsPerThread = 64;

// Depths are positive floats, which order as their bits do.
shared int nearestBits[slotCount];
shared int farthestBits[slotCount];
shared int slices[slotCount];
shared int slotEntries[slotCount]; // how many, and then where the next one goes
shared int usedSlots[slotCount];
shared int usedSlotCount;

ivec2 tileOf(int number) {
    return ivec2(gl_WorkGroupID.xy) * CHIARO_DEPTH_GROUP_WIDTH +
           ivec2(number % CHIARO_DEPTH_GROUP_WIDTH, number / CHIARO_DEPTH_GROUP_WIDTH);
}

int cellOfSlot(int slot) {
    return chiaro_cellIndex(job.scene.finest,
                            ivec3(tileOf(slot / CHIARO_DEPTH_SLOTS), slot % CHIARO_DEPTH_SLOTS));
}

void noteSample(int tile, ivec2 pixel, int number) {
    ivec2 texel = job.viewport.xy + pixel;
    if (any(greaterThanEqual(pixel, job.viewport.zw)) ||
        any(greaterThanEqual(uvec2(texel), uvec2(DEPTH_TEXTURE_SIZE)))) {
        return;
    }
    float stored = texelFetch(depthTexture, texel, number).x;
    vec4 window = vec4(vec2(pixel) + 0.5, stored, 1.0);
    float perDivisor = 1.0 / dot(job.depthDenominator, window);
    float depth = dot(job.depthNumerator, window) * perDivisor;
    float slice = chiaro_sliceAt(job.scene.view, depth);
    if (stored > 0.0 && stored < 1.0 && depth > 0.0 && slice < float(job.scene.view.size.z)) {
        // The shader's own position differs a little from what the depth buffer makes of it.
        float slope = (job.depthNumerator.z - depth * job.depthDenominator.z) * perDivisor;
        float error = 1e-3 * depth * job.scene.view.perspective + 3e-7 * abs(slope) * stored +
                      job.scene.view.slack;
        int slot = tile * CHIARO_DEPTH_SLOTS + int(slice) % CHIARO_DEPTH_SLOTS;
        atomicMin(slices[slot], int(slice));
        atomicMin(nearestBits[slot], floatBitsToInt(max(depth - error, 0.0)));
        atomicMax(farthestBits[slot], floatBitsToInt(depth + error));
    }
}

void findUsedSlots() {
    if (THREAD < slotCount) {
        nearestBits[THREAD] = noDepth;
        farthestBits[THREAD] = 0;
        slices[THREAD] = noDepth;
        slotEntries[THREAD] = 0;
    }
    if (THREAD == 0) {
        usedSlotCount = 0;
    }
    barrier();
    int tile = THREAD / threadsPerTile;
    int sizeBits = findMSB(job.depthTileSize);
    for (int i = THREAD % threadsPerTile; i < 1 << (2 * sizeBits); i += threadsPerTile) {
        for (int number = 0; number < SAMPLES; ++number) {
            noteSample(tile,
                       (tileOf(tile) << sizeBits) +
                           ivec2(i & (job.depthTileSize - 1), i >> sizeBits),
                       number);
        }
    }
    barrier();
    if (THREAD < slotCount) {
        if (slices[THREAD] == noDepth) {
            cells[cellOfSlot(THREAD)] = Cell(0, 0, 0, 0);
        } else {
            usedSlots[atomicAdd(usedSlotCount, 1)] = THREAD;
        }
    }
    barrier();
}

void main() {
    findUsedSlots();

    int bits = laneBits(usedSlotCount, 4);
    int lane = THREAD & ((1 << bits) - 1);
    bool working = THREAD >> bits < usedSlotCount;
    int slot = working ? usedSlots[THREAD >> bits] : 0;
    Cell parent = Cell(0, 0, 0, 0);
    uvec2 missed = uvec2(0u);
    int count = 0;
    int offset = 0;
    if (working) {
        // Held to its slice, the cell lies within its parent.
        ivec2 tile = tileOf(slot / CHIARO_DEPTH_SLOTS);
        float slice = float(slices[slot]);
        float nearest =
            max(intBitsToFloat(nearestBits[slot]), chiaro_depthAt(job.scene.view, slice));
        float farthest =
            min(intBitsToFloat(farthestBits[slot]), chiaro_depthAt(job.scene.view, slice + 1.0));
        ChiaroCell cell = chiaro_cell(job.scene.finest, vec2(tile), nearest, farthest);

        parent = cells[chiaro_cellIndex(job.scene.view,
                                        ivec3(tile / job.depthTilesPerCell, slices[slot]))];
        parent.nearest = floatBitsToInt(nearest);
        parent.farthest = min(parent.farthest, floatBitsToInt(farthest));
        for (int i = 0, at = parent.begin + lane; at < parent.end; ++i, at += 1 << bits) {
            if (i < mostTestsPerThread &&
                !chiaro_reaches(volumeOf(job.scene.view, pool[at]), cell)) {
                missed |= i < 32 ? uvec2(1u << i, 0u) : uvec2(0u, 1u << (i - 32));
            } else {
                ++count;
            }
        }
        offset = atomicAdd(slotEntries[slot], count);
    }
    barrier();

    int total = working && lane == 0 ? slotEntries[slot] : 0;
    int begin = allocate(total);
    if (working && lane == 0) {
        slotEntries[slot] = begin;
        cells[cellOfSlot(slot)] = begin != CHIARO_NO_LIST
                                      ? Cell(begin, begin + total, parent.nearest, parent.farthest)
                                      : parent;
    }
    barrier();
    if (begin != CHIARO_NO_LIST) {
        int to = slotEntries[slot] + offset;
        for (int i = 0, at = parent.begin + lane; at < parent.end; ++i, at += 1 << bits) {
            if (i >= mostTestsPerThread ||
                (((i < 32 ? missed.x : missed.y) >> (i & 31)) & 1u) == 0u) {
                pool[to++] = pool[at];
            }
        }
    }
}
