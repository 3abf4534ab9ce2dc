#version 330 core
in vec2 clip;

uniform mat3 clipToDirection;
uniform vec3 above;
uniform vec3 horizon;
uniform vec3 below;

out vec4 result;

void main() {
    float height = normalize(clipToDirection * vec3(clip, 1.0)).y;
    float away = 1.0 - exp(-11.0 * height * height / (abs(height) + 0.03));
    result = vec4(mix(horizon, height > 0.0 ? above : below, away), 1.0);
}
