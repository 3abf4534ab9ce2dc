#version 330 core
// From linear light to the display.
#include "chiaro/srgb.glsl"
#include "chiaro/tone_mapping.glsl"

uniform sampler2D frame;
uniform float stops;
uniform int toneMap; // neutral, ACES, none

out vec4 result;

void main() {
    vec3 color = chiaro_expose(texelFetch(frame, ivec2(gl_FragCoord.xy), 0).rgb, stops);
    if (toneMap == 0) {
        color = chiaro_toneMapNeutral(color);
    } else if (toneMap == 1) {
        color = chiaro_toneMapAces(color);
    }
    result = vec4(chiaro_linearToSrgb(clamp(color, 0.0, 1.0)), 1.0);
}
