// Which cascade or cube face each pixel reads, for the first light there that has a map.
#include "chiaro/srgb.glsl"

const vec3 colors[7] = vec3[](vec3(0.6), vec3(0.9, 0.35, 0.3), vec3(0.4, 0.8, 0.35),
                              vec3(0.35, 0.55, 0.95), vec3(0.95, 0.85, 0.3), vec3(0.8, 0.4, 0.85),
                              vec3(0.3, 0.85, 0.85));

out vec4 result;

void main() {
    ChiaroSurface surface = surfaceHere();
    cutOut(alphaHere());

    ChiaroShadow shadow = chiaro_noShadow(1.0);
    float facing = 1.0;
    ChiaroLightCursor light = chiaro_lightsAt(surface);
    while (shadow.map < 0.0 && chiaro_nextLight(light)) {
        shadow = chiaro_shadow(light, 1.0);
        facing = max(dot(surface.normal, light.arrival.toLight), 0.0);
    }
    float stop = clamp(shadow.map + 1.0, 0.0, 6.0);
    vec3 color = mix(colors[int(stop)], colors[int(ceil(stop))], fract(stop));
    result = vec4(chiaro_srgbToLinear(color) * (0.25 + 0.75 * facing * shadow.visibility), 1.0);
}
