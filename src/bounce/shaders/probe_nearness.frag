// Samples one probe's nearness, as probe_cube.glsl describes it, from its pixels.

uniform sampler2D positions;
uniform vec3 probe;
uniform vec3 spacing;

out vec4 nearness;

// 1 over the depth in cells, which is linear across a face wherever that shows a plane.
float inverseDepth(ivec2 pixel, vec3 back) {
    vec4 hit = texelFetch(positions, pixel, 0);
    return hit.w != 0.0 ? 1.0 / max(dot((probe - hit.xyz) / spacing, back), 1e-4) : 0.0;
}

float nearnessAlong(vec3 inCells) {
    vec3 way = inCells * spacing;
    ivec2 face = chiaro_faceAlong(way);
    vec3 back = chiaro_faceBasis(face)[2];
    vec2 place = chiaro_placeInFace(way, face) * float(CHIARO_FACE_PIXELS) - 0.5;

    // Extrapolates over the outer half pixel, where clamping would bend a plane.
    ivec2 first = clamp(ivec2(floor(place)), 0, CHIARO_FACE_PIXELS - 2);
    vec2 share = place - vec2(first);
    first += face * CHIARO_FACE_PIXELS;
    vec2 left = vec2(inverseDepth(first, back), inverseDepth(first + ivec2(0, 1), back));
    vec2 right = vec2(inverseDepth(first + ivec2(1, 0), back), inverseDepth(first + 1, back));
    vec2 column = mix(left, right, share.x);
    return max(mix(column.x, column.y, share.y), 0.0) * abs(inCells[face.x]);
}

void main() {
    vec2 texel = floor(gl_FragCoord.xy) - float(CHIARO_NEARNESS_BORDER);
    vec2 point = texel * 2.0 / float(CHIARO_NEARNESS_TILE - 1) - 1.0;
    float z = 1.0 - abs(point.x) - abs(point.y);
    nearness = vec4(nearnessAlong(vec3(point, z)), nearnessAlong(vec3(point, -z)), 0, 0);
}
