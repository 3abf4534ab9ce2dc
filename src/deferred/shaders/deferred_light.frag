// Lights what the decode function finds. The results are added to the framebuffer.
#if CHIARO_DEBUGGING
#include "chiaro/debug.glsl"
uniform int chiaro_debugView;
uniform int chiaro_debugLight;
#endif

layout(location = 0) out vec4 chiaro_results[1 + CHIARO_SEPARATE_SPECULAR];

bool decode(inout ChiaroPixel pixel);

void chiaro_lightPixel(ChiaroPixel pixel) {
    ChiaroMaterial material = pixel.material;
    ChiaroSurface surface = chiaro_surface(pixel.position, pixel.normal);
    surface.normalSpread = pixel.normalSpread;
    surface.geometricNormal = pixel.geometricNormal;
    surface.facetTilt = pixel.facetTilt;
    surface.facetSize = pixel.facetSize;
#ifdef CHIARO_SHADOWS
    bool needsSize = pixel.antialiased;
#else
    bool needsSize = pixel.antialiased && chiaro_hasModel(material, CHIARO_MODEL_TOON);
#endif
    if (needsSize) {
        surface.pixelSize = chiaro_pixelSize(pixel.depth, chiaro_geometricNormal(surface));
    }
#if CHIARO_DEBUGGING
    chiaro_results[0].rgb =
        chiaro_debugColor(chiaro_debugView, chiaro_debugLight, material, surface, pixel.baked);
#else
    ChiaroRadiance radiance = chiaro_shadeScene(material, surface, pixel.baked);
#if CHIARO_SEPARATE_SPECULAR
    vec3 mirrored = chiaro_surroundings(material, surface).specular;
    vec3 reflected = chiaro_indirect(material, surface, chiaro_surroundings(vec3(0), mirrored));
    chiaro_results[1].rgb = radiance.specular + reflected;
    radiance.specular = vec3(0);
    radiance.indirect = max(radiance.indirect - reflected, 0.0);
#endif
    chiaro_results[0].rgb = chiaro_color(material, radiance);
#endif
}

void main() {
    float depth = chiaro_depthAt(chiaro_sampleIndex);
    vec3 position = chiaro_scene.eye + chiaro_shadedPoint(depth);
    ChiaroPixel pixel = ChiaroPixel(ivec2(gl_FragCoord.xy), chiaro_sampleIndex, depth, position,
                                    vec3(0, 0, 1), false, 0.0, 1.0, chiaro_material(), vec3(0), 0.0,
                                    0.0);
    chiaro_results[0] = chiaro_results[CHIARO_SEPARATE_SPECULAR] = vec4(0);
    if (decode(pixel) && !chiaro_isBackground(depth)) {
        chiaro_lightPixel(pixel);
    } else if (CHIARO_MULTISAMPLED != 0) {
        discard; // most pixels of these passes; elsewhere adding 0 is quicker
    }
}
