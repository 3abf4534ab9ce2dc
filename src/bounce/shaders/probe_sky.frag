// The sky behind each of a probe's surfels, which is the same for every probe.
#include "chiaro/detail/indirect/surroundings.glsl"

layout(location = 0) out vec4 radiance;
layout(location = 1) out vec4 way; // the mean direction of its light

const int side = 8;
const float blur = 0.125; // about as wide as the gaps between samples, so that no sun slips through

void main() {
    radiance = way = vec4(0);
    for (int i = 0; i < side * side; ++i) {
        vec2 inSurfel = (vec2(i % side, i / side) + 0.5) / float(side);
        vec3 onCube = chiaro_onCube(floor(gl_FragCoord.xy) + inSurfel, CHIARO_FACE_SURFELS);
        vec4 part = vec4(chiaro_skyRadiance(onCube, blur), 1) * chiaro_solidAngle(onCube, 1);
        radiance += part;
        way.xyz += normalize(onCube) * dot(part.rgb, vec3(1));
    }
    way.xyz /= max(dot(radiance.rgb, vec3(1)), 1e-30);
    radiance /= radiance.w;
}
