#pragma once

#include <glad/gl.h>

#include <stdexcept>
#include <string>

namespace viewer {

/// Fails if OpenGL has an error to report, since what it has drawn is then not the picture.
inline void requireNoGlError() {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) {
        throw std::runtime_error("out of memory for the picture; try a smaller --size");
    }
    if (error != GL_NO_ERROR) {
        throw std::runtime_error("OpenGL reports error " + std::to_string(error) +
                                 "; it may be out of memory");
    }
}

} // namespace viewer
