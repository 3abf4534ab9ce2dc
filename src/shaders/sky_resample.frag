// Turns the engine's picture into the leaves of the tree that sky_blur.frag walks: an octahedral
// map whose texels each average many samples, so that a sun of one pixel keeps its energy.
#include "chiaro/octahedral.glsl"

uniform sampler2D panorama;
uniform samplerCube cube;
uniform bool isCube;
uniform float gain;
uniform int size;
uniform float density; // samples along each side of a texel

layout(location = 0) out vec4 power;  // radiance times solid angle
layout(location = 1) out vec4 moment; // direction times brightness; solid angle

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
    int samples = int(min(ceil(density * inversesqrt(narrowing)), 128.0));
    vec3 sum = vec3(0);
    for (int y = 0; y < samples; ++y) {
        for (int x = 0; x < samples; ++x) {
            vec2 offset = (vec2(x, y) + 0.5) / float(samples) - 0.5;
            vec2 point = wrapped((texel + offset) * spacing - 1.0);
            sum += max(radianceFrom(chiaro_fromOctahedral(point)), 0.0);
        }
    }

    // Half of a texel on an edge lies outside the square.
    vec2 inside = min(0.5 + min(texel, float(size - 1) - texel), 1.0) * spacing;
    float solidAngle = inside.x * inside.y / pow(length(middle), 3.0);
    vec3 radiance = sum * (gain / float(samples * samples));
    // Never zero, so that black cells have a direction too.
    float brightness = (radiance.r + radiance.g + radiance.b + 1e-6) * solidAngle;
    power = vec4(radiance * solidAngle, 0);
    moment = vec4(normalize(middle) * brightness, solidAngle);
}
