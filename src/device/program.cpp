#include "device/program.hpp"

#include "embedded_shaders.hpp"

#include <chiaro/includes.hpp>

namespace chiaro::gl::internal {
namespace {

void requireSuccess(GLuint object, GLenum status, decltype(Gl::GetShaderiv) get,
                    decltype(Gl::GetShaderInfoLog) getLog, std::string_view blame) {
    GLint succeeded = GL_FALSE;
    get(object, status, &succeeded);
    if (succeeded == GL_FALSE) {
        std::array<char, 4096> log{};
        getLog(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
        detail::fail(std::string("the driver rejects ").append(blame).append(": ") +
                     traceLog(log.data()));
    }
}

} // namespace

std::string shaderText(std::string_view name) {
    for (const Snippet& shader : embeddedShaders) {
        if (shader.name.substr(shader.name.rfind('/') + 1) == name) {
            return std::string(shader.text);
        }
    }
    detail::fail("the library has no shader " + std::string(name));
}

Program::Program(const Gl& gl, std::initializer_list<Stage> stages, const Features& features,
                 std::string_view blame)
    : Program(gl) {
    link(stages, features, blame);
}

Program Program::capturing(const Gl& gl, const std::string& source, const char* output) {
    Program program(gl);
    gl.TransformFeedbackVaryings(program, 1, &output, GL_INTERLEAVED_ATTRIBS);
    program.link({{GL_VERTEX_SHADER, source}}, {}, ourFault);
    return program;
}

void Program::link(std::initializer_list<Stage> stages, const Features& features,
                   std::string_view blame) const {
    const Gl& gl = *gl_;
    for (const Stage& stage : stages) {
        const std::string source = expandIncludes(stage.source, features);
        const char* text = source.c_str();
        const GLuint shader = gl.CreateShader(stage.kind);
        gl.AttachShader(name_, shader);
        gl.DeleteShader(shader); // goes with the program
        gl.ShaderSource(shader, 1, &text, nullptr);
        gl.CompileShader(shader);
        requireSuccess(shader, GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog, blame);
    }
    gl.LinkProgram(name_);
    requireSuccess(name_, GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog, blame);
}

} // namespace chiaro::gl::internal
