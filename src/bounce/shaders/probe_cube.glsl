// How a probe's surroundings are laid out, for the shaders and for C++: the six faces of a cube in
// three columns and two rows, at three resolutions.
//
//   pixels   what the engine draws, for one probe at a time
//   surfels  blocks of pixels, kept for every probe so that it can be lit again
//   bins     blocks of lit surfels, each of which shines on the probe as one light
#define CHIARO_FACE_PIXELS 48
#define CHIARO_FACE_SURFELS 6
#define CHIARO_FACE_BINS 3

// Along each edge of a cell of the lattice.
#define CHIARO_FIELD_VOXELS 6

// The two offsets of a lookup, in voxels. The filter reaches 1 across a wall, or 1.4 diagonally.
#define CHIARO_FIELD_LIFT 1.5f
#define CHIARO_FIELD_RETREAT 2.0f

// A probe's light tile is a row of one texel for each block in indirect/bounce.glsl but the walls'.
#define CHIARO_LIGHT_BLOCKS 7

// A probe's nearness tile holds 1 over the taxicab distance in cells to the first surface, at
// (x, y) over the direction's taxicab length; red looks to +z and green to -z. That is linear
// across any plane, so filtering puts a wall exactly where it is, however thin. Blue is the probe's
// placement. The side is odd, so that the creases of the octahedron lie on texels.
#define CHIARO_NEARNESS_TILE 25

// How buried a probe is. One that sees mostly backs of faces is behind them, where a room made of a
// box may be, or in a solid if the space is too small for that.
#define CHIARO_PROBE_IN_OPEN 0
#define CHIARO_PROBE_BEHIND 1
#define CHIARO_PROBE_IN_SOLID 2

// The extra samples around a nearness tile that probe_margin.frag reads.
#define CHIARO_NEARNESS_BORDER 2

// Right, up and back for a face, whose column is its axis and whose row is its sign.
mat3 chiaro_faceBasis(ivec2 face) {
    vec3 axis = vec3(face.x == 0 ? 1 : 0, face.x == 1 ? 1 : 0, face.x == 2 ? 1 : 0);
    vec3 back = face.y == 0 ? -axis : axis;
    vec3 right = vec3(axis.z, axis.x, axis.y);
    return mat3(right, cross(back, right), back);
}

// The point on the cube from -1 to 1 at a place in a picture of `side` texels a face.
vec3 chiaro_onCube(vec2 place, int side) {
    vec2 faces = place / float(side);
    return chiaro_faceBasis(ivec2(faces)) * vec3(2.0f * (faces - floor(faces)) - 1.0f, -1.0f);
}

// The face that a direction of any length meets.
ivec2 chiaro_faceAlong(vec3 way) {
    vec3 size = abs(way);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    return ivec2(axis, way[axis] < 0.0f ? 1 : 0);
}

// Where it meets that face, from 0 to 1.
vec2 chiaro_placeInFace(vec3 way, ivec2 face) {
    return vec2(way * chiaro_faceBasis(face)) / abs(way[face.x]) * 0.5f + 0.5f;
}

// Of the texel at a point on the cube.
float chiaro_solidAngle(vec3 onCube, int side) {
    float nearness = inversesqrt(dot(onCube, onCube));
    return 4.0f / float(side * side) * nearness * nearness * nearness;
}
