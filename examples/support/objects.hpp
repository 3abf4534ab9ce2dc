#pragma once

#include <glad/gl.h>

#include <utility>

namespace support {

/// Owns the name of an OpenGL object, and converts to it.
template <auto& generate, auto& release>
class Object {
public:
    Object() { generate(1, &name_); }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { release(1, &name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Query = Object<glGenQueries, glDeleteQueries>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

} // namespace support
