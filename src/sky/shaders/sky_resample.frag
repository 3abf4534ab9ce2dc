// Turns the engine's picture into the sharpest map. Each texel averages many samples, so that a sun
// of one pixel keeps its energy.
#include "chiaro/detail/octahedral.glsl"

uniform sampler2D panorama;
uniform samplerCube cube;
uniform bool isCube;
uniform float gain;
uniform int size;
uniform float density; // samples along each side of the widest texel

out vec4 radiance;

vec3 radianceFrom(vec3 direction) {
    if (isCube) {
        return textureLod(cube, direction, 0.0).rgb;
    }
    float azimuth = atan(direction.x, direction.z == 0.0 ? 1e-9 : -direction.z);
    float fromTop = atan(length(direction.xz), direction.y);
    return textureLod(panorama, vec2(0.5 + 0.5 * azimuth / CHIARO_PI, fromTop / CHIARO_PI), 0.0).rgb;
}

// Past an edge of the square, the sphere goes on at the other half of the same edge.
vec2 wrapped(vec2 point) {
    point = abs(point.x) > 1.0 ? vec2(2.0 * sign(point.x) - point.x, -point.y) : point;
    return abs(point.y) > 1.0 ? vec2(-point.x, 2.0 * sign(point.y) - point.y) : point;
}

void main() {
    float spacing = 2.0 / float(size - 1);
    vec2 texel = floor(gl_FragCoord.xy);
    vec3 middle = chiaro_fromOctahedral(texel * spacing - 1.0);

    // A panorama's pixels narrow towards the poles.
    float narrowing = isCube ? 1.0 : max(length(middle.xz) / length(middle), 0.01);
    // Texels narrow towards the octahedron's corners, which saves samples away from the poles.
    float shrinking = mix(1.0, 3.0 * dot(middle, middle), narrowing);
    int samples = int(min(ceil(density * inversesqrt(narrowing * shrinking)), 128.0));
    vec3 sum = vec3(0);
    for (int y = 0; y < samples; ++y) {
        for (int x = 0; x < samples; ++x) {
            vec2 offset = (vec2(x, y) + 0.5) / float(samples) - 0.5;
            vec2 point = wrapped((texel + offset) * spacing - 1.0);
            sum += max(radianceFrom(chiaro_fromOctahedral(point)), 0.0);
        }
    }
    radiance = nearestHalfFloat(vec4(sum * (gain / float(samples * samples)), 1));
}
