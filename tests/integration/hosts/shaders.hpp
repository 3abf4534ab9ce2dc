#pragma once

#include <chiaro/includes.hpp>

namespace host {

/// `toClip` is the engine's name for its matrix.
[[nodiscard]] inline std::string vertexShader(const std::string& toClip) {
    return "#version 330 core\n#define TO_CLIP " + toClip + R"(
        uniform mat4 TO_CLIP;
        layout(location = 0) in vec3 corner;
        layout(location = 1) in vec3 cornerNormal;
        invariant gl_Position;
        out vec3 position;
        flat out vec3 normal;
        flat out float face;
        void main() {
            position = corner;
            normal = cornerNormal;
            face = float(gl_VertexID / 6 + 1);
            gl_Position = TO_CLIP * vec4(corner, 1);
        })";
}

[[nodiscard]] inline std::string fragmentShader(const char* rest,
                                                const chiaro::Features& features = {}) {
    return chiaro::expandIncludes(std::string(R"(#version 330 core
        #include "chiaro/lighting.glsl"
        in vec3 position;
        flat in vec3 normal;
        flat in float face;
        ChiaroMaterial material() {
            ChiaroMaterial result = chiaro_material();
            result.model = CHIARO_MODEL_PBR;
            result.diffuse = vec3(0.8, 0.5, 0.3);
            return result;
        })") + rest,
                                  features);
}

inline constexpr const char* depthOnly = "void main() {}";

inline constexpr const char* capture = R"(
    #include "chiaro/capture.glsl"
    void main() { chiaro_capture(material(), position); })";

/// Writes the three pictures of a `Frame`.
inline constexpr const char* forward = R"(
    #include "chiaro/scene.glsl"
    layout(location = 0) out vec4 frame[3];
    void main() {
        ChiaroSurface surface = chiaro_surface(position, normal);
        frame[0] = vec4(chiaro_color(material(), chiaro_shadeScene(material(), surface)), 1);
        frame[1] = vec4(position, face);
        frame[2] = vec4(normal, face * face);
    })";

/// Writes a `Frame` that has no light yet, and the G-buffer.
inline constexpr const char* prepass = R"(
    #include "chiaro/g_buffer.glsl"
    layout(location = 0) out vec4 frame[3];
    layout(location = 3) out uvec4 words;
    layout(location = 4) out vec2 centerDepth;
    void main() {
        centerDepth = gl_FragCoord.zw;
        frame[0] = vec4(0, 0, 0, 1);
        frame[1] = vec4(position, face);
        frame[2] = vec4(normal, face * face);
        words = chiaro_packGBuffer(0, CHIARO_MODEL_PBR, chiaro_paint(),
                                   chiaro_surface(position, normal, normal));
    })";

} // namespace host
