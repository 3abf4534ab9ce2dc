// From linear light to the display. SAMPLES is the frame's count, or 0 if it is not multisampled.
#include "chiaro/srgb.glsl"
#include "chiaro/tone_mapping.glsl"

#if SAMPLES > 0
uniform sampler2DMS frame;
#else
uniform sampler2D frame;
#endif
uniform float stops;
uniform int toneMap; // neutral, ACES, none

out vec4 result;

vec3 displayed(vec3 light) {
    vec3 color = chiaro_expose(light, stops);
    if (toneMap == 0) {
        color = chiaro_toneMapNeutral(color);
    } else if (toneMap == 1) {
        color = chiaro_toneMapAces(color);
    }
    return clamp(color, 0.0, 1.0);
}

// Samples are averaged after tone mapping. Before it, one bright sample would whiten its pixel.
void main() {
    const int count = max(SAMPLES, 1);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < count; ++i) {
        sum += displayed(texelFetch(frame, ivec2(gl_FragCoord.xy), i).rgb);
    }
    result = vec4(chiaro_linearToSrgb(sum / float(count)), 1.0);
}
