#version 330 core
// A point for each layer, which layers.geom makes a triangle of.
out int wanted;

void main() {
    wanted = gl_VertexID;
}
