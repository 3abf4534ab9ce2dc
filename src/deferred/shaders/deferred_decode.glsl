// The decode function for the G-buffer of chiaro/g_buffer.glsl.
#include "chiaro/g_buffer.glsl"

#if CHIARO_MULTISAMPLED
#define WORDS usampler2DMS
#define HALVES sampler2DMS
#else
#define WORDS usampler2D
#define HALVES sampler2D
#endif

uniform HALVES chiaro_geometry;

#if CHIARO_SPLIT_SURFACES
uniform HALVES chiaro_surfaces;
uniform HALVES chiaro_surfacesRest;

uvec4 wordsAt(ivec2 place, int sampleIndex) {
    return uvec4(chiaro_fromRgba16(texelFetch(chiaro_surfaces, place, sampleIndex)),
                 chiaro_fromRgba16(texelFetch(chiaro_surfacesRest, place, sampleIndex)));
}
#else
uniform WORDS chiaro_surfaces;

uvec4 wordsAt(ivec2 place, int sampleIndex) {
    return texelFetch(chiaro_surfaces, place, sampleIndex);
}
#endif

// The bytes of chiaro::Material, as integers so that none is flushed to zero.
uniform isamplerBuffer chiaro_materials;
uniform int chiaro_materialCount;

ivec4 materialBits(int index, int row) {
    return texelFetch(chiaro_materials, index * CHIARO_MATERIAL_ROWS + row);
}

// The table's emission is left out, since the engine has written it to the colour target.
ChiaroMaterial materialAt(int index) {
    ChiaroMaterial material = ChiaroMaterial(CHIARO_MATERIAL_FROM_BITS);
    material.emission = vec3(0);
    return material;
}

#if CHIARO_MULTISAMPLED

// One pass lights the pixels that one fragment covers, and then one for each sample does the rest.
uniform bool chiaro_lightsWholePixels;
uniform int chiaro_sampleCount;

bool isForThisPass(ivec2 place, uvec4 words) {
    bool whole = chiaro_hasCenterDepths;
    for (int other = 0; whole && other < chiaro_sampleCount; ++other) {
        whole = !chiaro_isBackground(chiaro_depthAt(other)) &&
                chiaro_centerDepthAt(other) == chiaro_centerDepthAt(0) &&
                wordsAt(place, other) == words;
    }
    return whole == chiaro_lightsWholePixels;
}

#endif

// It has one exit, since an early one costs a GPU more than it saves.
bool decode(inout ChiaroPixel pixel) {
    uvec4 words = wordsAt(pixel.place, pixel.sampleIndex);
    ChiaroGBufferTexel texel = chiaro_unpackGBuffer(words);
    // An index past the table gets the entry after it, which is black, and glows magenta.
    int index = clamp(texel.material, 0, chiaro_materialCount);
    pixel.material = chiaro_painted(materialAt(index), texel.paint);
    pixel.material.emission = vec3(1, 0, 1) * float(index == chiaro_materialCount);
    pixel.normal = texel.normal;
    pixel.antialiased = texel.antialiased;
    pixel.normalSpread = texel.normalSpread;
    pixel.baked = texel.baked;
#if CHIARO_HAS_GEOMETRY
    ChiaroSurface under = chiaro_unpackGeometry(
        chiaro_surface(vec3(0), vec3(0), vec3(0)),
        texelFetch(chiaro_geometry, pixel.place, pixel.sampleIndex));
    pixel.geometricNormal = under.geometricNormal;
    pixel.facetTilt = under.facetTilt;
    pixel.facetSize = under.facetSize;
#endif
#if CHIARO_MULTISAMPLED
    return texel.material >= 0 && isForThisPass(pixel.place, words);
#else
    return texel.material >= 0;
#endif
}
