// Lights what the decode function finds. The results are added to the framebuffer.
#if CHIARO_DEBUGGING
#include "chiaro/debug.glsl"
uniform int chiaro_debugView;
uniform int chiaro_debugLight;
#endif

layout(location = 0) out vec4 chiaro_result;
#if CHIARO_SEPARATE_SPECULAR
layout(location = 1) out vec4 chiaro_specularResult;
#endif

void main() {
    float depth = chiaro_depthAt(chiaro_sampleIndex);
    ChiaroPixel pixel =
        ChiaroPixel(ivec2(gl_FragCoord.xy), chiaro_sampleIndex, depth,
                    chiaro_scene.eye + chiaro_unproject(chiaro_sampleOffset, depth), vec3(0, 0, 1),
                    false, 0.0, 1.0, chiaro_material());
    if (!decode(pixel)) {
        discard;
    } else { // some drivers would run on after a discard
        ChiaroMaterial material = pixel.material;
        ChiaroSurface surface = chiaro_surface(pixel.position, pixel.normal);
        if (pixel.antialiased && chiaro_hasModel(material, CHIARO_MODEL_TOON)) {
            surface.pixelSize = chiaro_pixelSize(depth, surface);
        }
        surface.normalSpread = pixel.normalSpread;
#if CHIARO_DEBUGGING
        chiaro_result = vec4(
            chiaro_debugColor(chiaro_debugView, chiaro_debugLight, material, surface, pixel.baked), 0);
#else
        ChiaroRadiance radiance = chiaro_shadeScene(material, surface, pixel.baked);
#if CHIARO_SEPARATE_SPECULAR
        vec3 mirrored = chiaro_surroundings(material, surface).specular;
        vec3 reflected = chiaro_indirect(material, surface, chiaro_surroundings(vec3(0), mirrored));
        chiaro_specularResult = vec4(radiance.specular + reflected, 0);
        radiance.specular = vec3(0);
        radiance.indirect = max(radiance.indirect - reflected, 0.0);
#endif
        chiaro_result = vec4(chiaro_color(material, radiance), 0);
#endif
    }
}
