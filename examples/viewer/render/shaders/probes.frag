#version 330 core
// A probe as a white ball in the bounce light at its place.
#include "chiaro/detail/indirect/bounce.glsl"

uniform mat3 cameraAxes;

flat in vec3 place;
in vec2 offset;

out vec4 result;

void main() {
    float heightSquared = 1.0 - dot(offset, offset);
    if (heightSquared < 0.0) {
        discard;
    }
    result = vec4(chiaro_bounceDiffuse(place, cameraAxes * vec3(offset, sqrt(heightSquared))), 1.0);
}
