#version 330 core
// One triangle that covers the viewport in a layer of a 3D texture.
layout(points) in;
layout(triangle_strip, max_vertices = 3) out;

in int wanted[];
flat out int layer;

void main() {
    for (int i = 0; i < 3; ++i) {
        gl_Position = vec4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
        gl_Layer = layer = wanted[0];
        EmitVertex();
    }
}
