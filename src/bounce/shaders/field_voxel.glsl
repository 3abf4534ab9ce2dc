// What the passes over the light field share. Lengths in them are in cells of the lattice.
uniform ivec3 columnSteps; // what each axis adds to the column and to the row of a probe's tile
uniform ivec3 rowSteps;

flat in int layer;

ivec3 thisTexel() {
    return ivec3(gl_FragCoord.xy, layer);
}

ivec2 tileOf(ivec3 probe) {
    return ivec2(dot(vec3(probe), vec3(columnSteps)), dot(vec3(probe), vec3(rowSteps)));
}

ivec3 cornerOf(int number) {
    return (ivec3(number) >> ivec3(0, 1, 2)) & 1;
}

// A voxel's blend has a byte for each corner of a cell in x and y, the column and row of that
// cell's first tile in z, and in w the bitOf() of each probe that counts.
const uvec4 byteShifts = uvec4(0, 8, 16, 24);
