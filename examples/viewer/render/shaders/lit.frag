// The picture: linear colour and alpha. With G_BUFFER, what is lit for each pixel leaves that for
// the deferred pass.
#if LIGHTS_VERTICES
centroid in mat3 frontTerms;
centroid in mat3 backTerms;
#endif

layout(location = 0) out vec4 result;

#if G_BUFFER
#include "chiaro/g_buffer.glsl"
uniform int materialIndex;
layout(location = 2) out vec4 geometry;
layout(location = 3) out vec2 centerDepth;
#if SPLITS_WORDS
layout(location = 1) out vec4 firstWords;
layout(location = 4) out vec4 restOfWords;
uvec4 words;
#else
layout(location = 1) out uvec4 words;
#endif
#endif

void main() {
    Paint paint = paintHere();
    ChiaroMaterial material = painted(objectMaterial(), paint);
    ChiaroSurface surface = surfaceHere();
    float alpha = alphaHere();
    cutOut(alpha);

    ChiaroRadiance radiance = chiaro_radiance();
#if G_BUFFER
    words = uvec4(0);
    geometry = chiaro_packGeometry(surface);
    centerDepth = gl_FragCoord.zw;
#endif
#if LIGHTS_VERTICES
    mat3 terms = gl_FrontFacing ? frontTerms : backTerms;
    radiance.ambient = terms[0];
    radiance.diffuse = terms[1];
    radiance.specular = terms[2];
    radiance = painted(radiance, storedMaterial, paint);
#else
    if (UNLIT) {
        radiance.diffuse = material.diffuse;
    } else {
#if G_BUFFER
        words = chiaro_packGBuffer(materialIndex, MODEL, factorsOf(paint), surface);
#else
        radiance = chiaro_shadeScene(material, surface);
#endif
    }
#endif
#if G_BUFFER && SPLITS_WORDS
    firstWords = chiaro_toRgba16(words.xy);
    restOfWords = chiaro_toRgba16(words.zw);
#endif
    result = vec4(chiaro_color(material, radiance), alpha);
}
