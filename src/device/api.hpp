#pragma once

#include "device/gl.hpp"

#include <chiaro/error.hpp>

namespace chiaro::gl::internal {

[[nodiscard]] inline GLint integer(const Gl& gl, GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

/// The name of the object that is bound to something.
[[nodiscard]] inline GLuint bound(const Gl& gl, GLenum binding) {
    return static_cast<GLuint>(integer(gl, binding));
}

/// 33 for OpenGL 3.3.
[[nodiscard]] inline int version(const Gl& gl) {
    return 10 * integer(gl, GL_MAJOR_VERSION) + integer(gl, GL_MINOR_VERSION);
}

/// Fails unless the name is that of a linked program.
void requireLinked(const Gl& gl, GLuint program);

} // namespace chiaro::gl::internal
