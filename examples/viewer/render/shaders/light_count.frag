// A heat map of the lights that each pixel visits.
#include "chiaro/srgb.glsl"

uniform vec3 heatColors[HEAT_STOPS];

out vec4 result;

void main() {
    ChiaroSurface surface = surfaceHere();
    cutOut(alphaHere());

    // The stops are at 0, 1, 2, 4, 8 and so on.
    float count = float(chiaro_lightCount(position));
    float stop = min(count < 1.0 ? 0.0 : log2(count) + 1.0, float(HEAT_STOPS - 1));
    vec3 heat = mix(heatColors[int(stop)], heatColors[int(ceil(stop))], fract(stop));
    float relief = 0.7 + 0.3 * abs(dot(surface.normal, surface.toEye));
    result = vec4(chiaro_srgbToLinear(heat) * relief, 1.0);
}
