// Sums a block of the sharpest map into one leaf of the tree that sky_blur.frag walks.
#include "chiaro/detail/octahedral.glsl"

uniform sampler2D atlas;
uniform int size;  // of the map
uniform int block; // texels along each side of a leaf

layout(location = 0) out vec4 power;  // radiance times solid angle
layout(location = 1) out vec4 moment; // direction times brightness; solid angle

void main() {
    power = moment = vec4(0);
    float spacing = 2.0 / float(size - 1);
    for (int i = 0; i < block * block; ++i) {
        ivec2 texel = ivec2(gl_FragCoord.xy) * block + ivec2(i % block, i / block);
        vec3 middle = chiaro_fromOctahedral(vec2(texel) * spacing - 1.0);

        // Half of a texel on an edge lies outside the square.
        vec2 inside = min(0.5 + vec2(min(texel, size - 1 - texel)), 1.0) * spacing;
        float solidAngle = inside.x * inside.y / pow(length(middle), 3.0);
        vec3 radiance = texelFetch(atlas, texel, 0).rgb;
        // Never zero, so that black cells have a direction too.
        float brightness = radiance.r + radiance.g + radiance.b + 1e-6;
        power.rgb += radiance * solidAngle;
        moment += vec4(normalize(middle) * brightness, 1) * solidAngle;
    }
}
