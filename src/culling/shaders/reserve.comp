// Gives each counted cell of the world grid and the coarse grid its stretch of the pool.

void main() {
    int index = job.scene.world.firstCell + int(gl_GlobalInvocationID.x);
    bool exists = index < job.coarse.firstCell + job.coarse.cellCount;
    Cell cell = allocateList(exists ? cells[index].end : 0);
    if (exists) {
        cells[index] = cell;
    }
    if (gl_GlobalInvocationID.x == 0u) {
        pool[0] = CHIARO_END_ENTRY;
    }
}
