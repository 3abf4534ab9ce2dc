#include "support/program.hpp"

#include <chiaro/includes.hpp>

#include <array>
#include <stdexcept>

namespace support {
namespace {

void requireSuccess(GLuint object, GLenum status, PFNGLGETSHADERIVPROC get,
                    PFNGLGETSHADERINFOLOGPROC getLog) {
    GLint succeeded = GL_FALSE;
    get(object, status, &succeeded);
    if (succeeded == GL_FALSE) {
        std::array<char, 4096> log{};
        getLog(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
        throw std::runtime_error(chiaro::traceLog(log.data()));
    }
}

} // namespace

Program::Program(std::initializer_list<Stage> stages, const chiaro::Features& features)
    : Program() {
    for (const Stage& stage : stages) {
        const std::string source = chiaro::expandIncludes(stage.source, features);
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage.kind);
        glAttachShader(name_, shader);
        glDeleteShader(shader); // goes with the program
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        requireSuccess(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    }
    glLinkProgram(name_);
    requireSuccess(name_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
}

} // namespace support
