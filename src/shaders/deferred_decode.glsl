// The decode function for the G-buffer of chiaro/g_buffer.glsl.
#include "chiaro/g_buffer.glsl"

#if CHIARO_MULTISAMPLED
uniform usampler2DMS chiaro_surfaces;
#else
uniform usampler2D chiaro_surfaces;
#endif

// The bytes of chiaro::Material, as integers so that none is flushed to zero.
uniform isamplerBuffer chiaro_materials;
uniform int chiaro_materialCount;

ivec4 materialBits(int index, int row) {
    return texelFetch(chiaro_materials, index * CHIARO_MATERIAL_ROWS + row);
}

vec4 materialRow(int index, int row) {
    return intBitsToFloat(materialBits(index, row));
}

ChiaroMaterial materialAt(int i) {
    vec4 first = materialRow(i, 0);
    return ChiaroMaterial(materialBits(i, 0).x, first.y, first.z, first.w, materialRow(i, 1).xyz,
                          1.0, materialRow(i, 2).xyz, materialRow(i, 3).xyz, vec3(0),
                          materialRow(i, 4).w, materialRow(i, 5).x, materialBits(i, 5).y,
                          materialRow(i, 6).xyz, materialRow(i, 7).xyz, materialRow(i, 8).xyz,
                          materialRow(i, 8).w, materialRow(i, 9).x, materialRow(i, 10).xyz,
                          materialRow(i, 10).w);
}

#if CHIARO_MULTISAMPLED

// Forward shading runs once for each triangle in a pixel, at the pixel's centre. To match it, one
// pass lights the pixels that show a single surface, and then one for each sample does the rest.
uniform bool chiaro_lightsWholePixels;
uniform int chiaro_sampleCount;

// Moves the pixel's position to its centre; false if it is another pass's job.
bool moveToCenter(inout ChiaroPixel pixel, uvec4 words, vec3 normal) {
    // Measured from the first sample, so that all passes agree.
    float firstDepth = chiaro_depthAt(0);
    vec3 first = chiaro_unproject(vec2(0), firstDepth);
    float tolerance = 2.0 * distance(first, chiaro_unproject(vec2(1, 0), firstDepth));
    bool whole = true;
    float depthOffsets = 0.0;
    for (int other = 0; other < chiaro_sampleCount; ++other) {
        float otherDepth = chiaro_depthAt(other);
        float offPlane = dot(chiaro_unproject(vec2(0), otherDepth) - first, normal);
        whole = whole && !chiaro_isBackground(otherDepth) && abs(offPlane) <= tolerance &&
                texelFetch(chiaro_surfaces, pixel.place, other) == words;
        depthOffsets += otherDepth - firstDepth;
    }
    if (whole != chiaro_lightsWholePixels) {
        return false;
    }
    if (whole) { // samples lie evenly around the centre
        float depth = firstDepth + depthOffsets / float(chiaro_sampleCount);
        pixel.position = chiaro_scene.eye + chiaro_unproject(vec2(0), depth);
    } else {
        // Along an axis with no known slope, the sample's own place is the one on the surface.
        vec2 known;
        vec2 slopes = chiaro_depthSlopes(pixel.depth, known);
        vec2 kept = chiaro_sampleOffset * (1.0 - known);
        float depth = pixel.depth - dot(slopes, chiaro_sampleOffset);
        pixel.position = chiaro_scene.eye + chiaro_unproject(kept, depth);
    }
    return true;
}

#endif

// It has one exit, since an early one costs a GPU more than it saves.
bool decode(inout ChiaroPixel pixel) {
    uvec4 words = texelFetch(chiaro_surfaces, pixel.place, pixel.sampleIndex);
    ChiaroGBufferTexel texel = chiaro_unpackGBuffer(words);
    // An index past the table gets the entry after it, which is black, and glows magenta.
    int index = clamp(texel.material, 0, chiaro_materialCount);
    pixel.material = chiaro_painted(materialAt(index), texel.paint);
    pixel.material.emission = vec3(1, 0, 1) * float(index == chiaro_materialCount);
    pixel.normal = texel.normal;
    pixel.antialiased = texel.antialiased;
    pixel.normalSpread = texel.normalSpread;
    pixel.baked = texel.baked;
#if CHIARO_MULTISAMPLED
    return texel.material >= 0 && moveToCenter(pixel, words, texel.normal);
#else
    return texel.material >= 0;
#endif
}
