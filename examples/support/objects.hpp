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

/// A vertex array for up to four vertices that a shader makes from `gl_VertexID`. It has an
/// attribute 0 all the same, without which the compatibility profile makes no vertices.
class BlankVertices {
public:
    BlankVertices() {
        glBindVertexArray(layout_);
        glBindBuffer(GL_ARRAY_BUFFER, unread_);
        glBufferData(GL_ARRAY_BUFFER, 4 * sizeof(float), nullptr, GL_STATIC_DRAW);
        glVertexAttribPointer(0, 1, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);
    }

    operator GLuint() const { return layout_; }

private:
    VertexArray layout_;
    Buffer unread_;
};

} // namespace support
