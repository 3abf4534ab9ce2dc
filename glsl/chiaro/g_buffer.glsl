// A G-buffer of one RGBA32UI texel a pixel. From the lowest bit of each word:
//
//   x | normal u 16                  | normal v 16                   |
//   y | red 10       | green 10      | blue 10      | PBR 1 | AA 1   |
//   z | material + 1 14          | occlusion 8 | normal spread 10    |
//   w | roughness 12          | metallic 12           | baked 8      |  with PBR set
//     | red 8        | green 8       | blue 8         | baked 8      |  else: the specular colour
//
// Zero is a pixel with nothing to light. What scales brightness is stored as its square root, so
// that its steps look even.
//
// A second target, of RGBA16, holds the geometry under normal maps and smooth normals:
//
//   r, g  the geometric normal     b  bumped 1, facet tilt 15     a  the facet size's logarithm
#ifndef CHIARO_G_BUFFER_GLSL
#define CHIARO_G_BUFFER_GLSL

#include "chiaro/detail/octahedral.glsl"
#include "chiaro/paint.glsl"
#include "chiaro/surface.glsl"

// One less than 14 bits could hold, so that a larger index stays outside every table.
#define CHIARO_MOST_MATERIALS 16382

#ifndef __cplusplus
// chiaro::GBufferTexel documents the fields.
struct ChiaroGBufferTexel {
    int material;
    ChiaroPaint paint;
    vec3 normal;
    bool antialiased;
    float normalSpread;
    float baked;
};
#endif

uint chiaro_bitsAt(uint word, int first, int count) {
    return (word >> first) & ((1u << count) - 1u);
}

uint chiaro_packShare(float share, int first, int count) {
    return uint(floor(chiaro_saturate(share) * float((1 << count) - 1) + 0.5f)) << first;
}

float chiaro_unpackShare(uint word, int first, int count) {
    return float(chiaro_bitsAt(word, first, count)) * (1.0f / float((1 << count) - 1));
}

uint chiaro_packRoot(float share, int first, int count) {
    return chiaro_packShare(sqrt(chiaro_saturate(share)), first, count);
}

float chiaro_unpackRoot(uint word, int first, int count) {
    float root = chiaro_unpackShare(word, first, count);
    return root * root;
}

uint chiaro_packColor(vec3 color, int count) {
    return chiaro_packRoot(color.x, 0, count) | chiaro_packRoot(color.y, count, count) |
           chiaro_packRoot(color.z, 2 * count, count);
}

vec3 chiaro_unpackColor(uint word, int count) {
    return vec3(chiaro_unpackRoot(word, 0, count), chiaro_unpackRoot(word, count, count),
                chiaro_unpackRoot(word, 2 * count, count));
}

// An odd number of levels keeps normals along the axes exact.
uint chiaro_packNormal(vec3 normal) {
    vec2 levels = chiaro_toOctahedral(normal) * 32767.0f + 32767.5f;
    return uint(levels.x) | (uint(levels.y) << 16);
}

vec3 chiaro_unpackNormal(uint word) {
    vec2 levels = vec2(float(chiaro_bitsAt(word, 0, 16)), float(chiaro_bitsAt(word, 16, 16)));
    return chiaro_unit(chiaro_fromOctahedral((levels - 32767.0f) * (1.0f / 32767.0f)));
}

// What to write in place of chiaro_shadeScene(chiaro_painted(table[material], paint), surface,
// baked). `model` is that of the table's material, and decides which factors are kept.
uvec4 chiaro_packGBuffer(int material, int model, ChiaroPaint paint, ChiaroSurface surface,
                         float baked) {
    bool isPbr = model == CHIARO_MODEL_PBR;
    bool antialiased = surface.pixelSize > 0.0f;
    uint finish = isPbr ? chiaro_packShare(paint.roughness, 0, 12) |
                              chiaro_packShare(paint.metallic, 12, 12)
                        : chiaro_packColor(paint.specular, 8);
    return uvec4(chiaro_packNormal(surface.normal),
                 chiaro_packColor(paint.baseColor, 10) | (uint(isPbr) << 30) |
                     (uint(antialiased) << 31),
                 uint(clamp(material, -1, CHIARO_MOST_MATERIALS) + 1) |
                     chiaro_packRoot(paint.occlusion, 14, 8) |
                     chiaro_packRoot(surface.normalSpread, 22, 10),
                 finish | chiaro_packRoot(baked, 24, 8));
}

uvec4 chiaro_packGBuffer(int material, int model, ChiaroPaint paint, ChiaroSurface surface) {
    return chiaro_packGBuffer(material, model, paint, surface, 1.0f);
}

#ifndef __cplusplus
// For a surface that has not been through chiaro_antialias(), all that counts is its normal.
uvec4 chiaro_packGBuffer(int material, int model, ChiaroPaint paint, vec3 normal) {
    return chiaro_packGBuffer(material, model, paint, chiaro_surface(vec3(0), normal, normal));
}
#endif

ChiaroGBufferTexel chiaro_unpackGBuffer(uvec4 words) {
    bool isPbr = chiaro_bitsAt(words.y, 30, 1) != 0u;
    ChiaroGBufferTexel texel;
    texel.material = int(chiaro_bitsAt(words.z, 0, 14)) - 1;
    texel.paint.baseColor = chiaro_unpackColor(words.y, 10);
    texel.paint.specular = isPbr ? vec3(1.0f) : chiaro_unpackColor(words.w, 8);
    texel.paint.metallic = isPbr ? chiaro_unpackShare(words.w, 12, 12) : 1.0f;
    texel.paint.roughness = isPbr ? chiaro_unpackShare(words.w, 0, 12) : 1.0f;
    texel.paint.occlusion = chiaro_unpackRoot(words.z, 14, 8);
    texel.normal = chiaro_unpackNormal(words.x);
    texel.antialiased = chiaro_bitsAt(words.y, 31, 1) != 0u;
    texel.normalSpread = chiaro_unpackRoot(words.z, 22, 10);
    texel.baked = chiaro_unpackRoot(words.w, 24, 8);
    return texel;
}

// Two words as a texel of RGBA16, which every driver can multisample.
vec4 chiaro_toRgba16(uvec2 words) {
    return vec4(float(words.x & 0xffffu), float(words.x >> 16), float(words.y & 0xffffu),
                float(words.y >> 16)) / 65535.0f;
}

uvec2 chiaro_fromRgba16(vec4 texel) {
    uvec4 halves = uvec4(texel * 65535.0f + 0.5f);
    return uvec2(halves.x | (halves.y << 16), halves.z | (halves.w << 16));
}

// Facet sizes are held from 2^-32 to 2^32.
vec4 chiaro_packGeometry(ChiaroSurface surface) {
    float octaves = log2(max(surface.facetSize, 1e-30f));
    return chiaro_toRgba16(uvec2(chiaro_packNormal(surface.geometricNormal),
                                 uint(chiaro_isBumped(surface)) |
                                     chiaro_packShare(surface.facetTilt, 1, 15) |
                                     chiaro_packShare(octaves / 64.0f + 0.5f, 16, 16)));
}

// Fills in the fields that chiaro_packGeometry() took.
ChiaroSurface chiaro_unpackGeometry(ChiaroSurface surface, vec4 texel) {
    uvec2 words = chiaro_fromRgba16(texel);
    surface.geometricNormal = (words.y & 1u) != 0u ? chiaro_unpackNormal(words.x) : vec3(0.0f);
    surface.facetTilt = chiaro_unpackShare(words.y, 1, 15);
    surface.facetSize = exp2(64.0f * chiaro_unpackShare(words.y, 16, 16) - 32.0f);
    return surface;
}

#endif
