#version 330 core
// The sky, behind everything.
#include "chiaro/detail/indirect/sky.glsl"

in vec2 clip;

uniform mat3 clipToDirection;

out vec4 result;

void main() {
    result = vec4(chiaro_skyRadiance(clipToDirection * vec3(clip, 1.0), 0.0), 1.0);
}
