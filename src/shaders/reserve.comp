// Gives each counted cell of the world grid and the coarse grid its stretch of the pool.

void main() {
    int index = job.scene.world.firstCell + int(gl_GlobalInvocationID.x);
    bool exists = index < job.coarse.firstCell + job.coarse.cellCount;
    int count = exists ? cells[index].end : 0;
    int begin = allocate(count);
    if (exists && count > 0) {
        cells[index] = begin == CHIARO_NO_LIST
                           ? Cell(0, CHIARO_NO_LIST, job.poolBlocks * CHIARO_POOL_BLOCK, 0)
                           : Cell(begin, begin + count, begin, 0);
    }
}
