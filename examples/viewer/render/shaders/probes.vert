#version 330 core
// A square that faces the camera, for each probe.
uniform mat4 toClip;
uniform mat3 cameraAxes;
uniform vec3 origin;
uniform vec3 spacing;
uniform ivec3 counts;

flat out vec3 place;
out vec2 offset;

void main() {
    ivec3 probe = gl_InstanceID / ivec3(1, counts.x, counts.x * counts.y) % counts;
    place = origin + vec3(probe) * spacing;
    offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 corner = cameraAxes * vec3(offset, 0.0) * 0.05 * length(spacing);
    gl_Position = toClip * vec4(place + corner, 1.0);
}
