#version 330 core
// The shadow atlas. Its colours go round as depth grows, which shows shape at any scale.
in vec2 clip;

uniform sampler2D atlas;
uniform vec2 stretch;

out vec4 result;

void main() {
    vec2 place = clip * stretch;
    float depth = textureLod(atlas, place * 0.5 + 0.5, 0.0).r;
    vec3 wave = 0.55 + 0.4 * cos(6.0 * log2(max(1.0 - depth, 1e-9)) + vec3(0.0, 0.8, 1.6));
    vec3 color = depth < 1.0 ? wave * wave : vec3(0.02);
    result = vec4(max(abs(place.x), abs(place.y)) < 1.0 ? color : vec3(0.0), 1.0);
}
