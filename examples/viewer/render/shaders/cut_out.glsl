// Cut-outs that keep their coverage at any distance. The picture blends what covers part of a
// pixel. A shadow map holds one depth a texel, so there it is dithered, and the filter evens it out.

// Of the enum Layer.
#define LAYER_SOLID 0
#define LAYER_BLENDED 1
#define LAYER_CASTERS 3

uniform float alphaCutoff;
uniform int layer;
uniform ivec2 ditherOrigin;
uniform int firstSheet;
uniform ivec4 sheetStarts[4];

// The colour of what is left of a texture within this pixel, and the share that it covers, from the
// four points of a rotated grid. Level 0 is cut here; the others are cut already (coverage.hpp).
vec4 cutTexel(sampler2D map, vec2 at, float alphaFactor) {
    vec2 size = vec2(textureSize(map, 0));
    mat2 pixel = mat2(dFdx(at), dFdy(at));
    float wide = length(pixel[0] * size);
    float high = length(pixel[1] * size);
    float texels = max(min(wide, high), max(wide, high) / 3.0);
    texels *= layer == LAYER_CASTERS ? 1.5 : 1.0; // finer detail would only speckle the dither
    float level = log2(clamp(texels, 1.0, max(size.x, size.y)));

    vec4 mean = vec4(0.0);
    vec2 point = vec2(0.125, 0.375);
    for (int i = 0; i < 4; ++i) {
        vec4 fine = textureLod(map, at + pixel * point, 0.0);
        vec4 coarse = textureLod(map, at + pixel * point, max(level, 1.0));
        fine = vec4(fine.rgb, 1.0) * step(alphaCutoff, alphaFactor * fine.a);
        mean += 0.25 * mix(fine, coarse, min(level, 1.0));
        point = vec2(-point.y, point.x);
    }
    return vec4(min(mean.rgb / max(mean.a, 1e-6), 1.0), mean.a);
}

int hashOf(ivec2 place, int seed) {
    uint bits = uint(place.x + (place.y << 8) + (seed << 16)) * 0x9e3779b9u;
    return int(((bits ^ (bits >> 15)) * 0x9e3779b9u) >> 30);
}

// An ordered dither in 256 steps. Every 2 by 2 pixels, the width of the shadow filter, fill up in
// one order, which differs from sheet to sheet. Larger squares fill their quarters in a scrambled
// order, since a regular one would make moire with the picture's pixels.
float ditherThreshold() {
    const ivec4 ranks[4] =
        ivec4[](ivec4(0, 2, 3, 1), ivec4(1, 0, 2, 3), ivec4(1, 3, 0, 2), ivec4(2, 3, 1, 0));
    int sheet = firstSheet;
    for (int i = 0; i < 4; ++i) {
        sheet += int(dot(vec4(lessThanEqual(sheetStarts[i], ivec4(gl_PrimitiveID))), vec4(1.0)));
    }
    ivec2 square = (ivec2(gl_FragCoord.xy) - ditherOrigin) & 255;
    int rank = ranks[sheet & 3][(square.x & 1) + 2 * (square.y & 1)];
    for (int i = 1; i < 4; ++i) {
        square >>= 1;
        int quarter = (square.x & 1) + 2 * (square.y & 1);
        rank = 4 * rank + ranks[0][quarter ^ hashOf(square >> 1, 4 * sheet + i)];
    }
    return (float(rank) + 0.5) / 256.0;
}

// Call it after everything that takes derivatives.
void cutOut(float coverage) {
    if (!CUT_OUT) {
        return;
    }
    bool isWhole = coverage > 0.99;
    bool isKept = layer == LAYER_SOLID     ? isWhole
                  : layer == LAYER_BLENDED ? !isWhole && coverage > 0.0
                                           : coverage > ditherThreshold();
    if (!isKept) {
        discard;
    }
}
