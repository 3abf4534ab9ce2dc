#version 330 core
// Copies a depth texture to a transform feedback buffer, 16 texels a vertex. Reading pixels would
// make some drivers wait.
uniform sampler2D depths;
out mat4 texels;

void main() {
    int width = textureSize(depths, 0).x;
    for (int i = 0; i < 16; ++i) {
        int texel = 16 * gl_VertexID + i;
        texels[i / 4][i % 4] = texelFetch(depths, ivec2(texel % width, texel / width), 0).x;
    }
    gl_Position = vec4(0, 0, 0, 1);
}
