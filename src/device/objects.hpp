#pragma once

#include "device/api.hpp"

#include <utility>

namespace chiaro::gl::internal {

/// Owns the name of an OpenGL object, and converts to it. The `Gl` must outlive it.
template <auto generate, auto release>
class Object {
public:
    explicit Object(const Gl& gl) : gl_(&gl) { (gl.*generate)(1, &name_); }
    Object(Object&& other) noexcept : gl_(other.gl_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { (gl_->*release)(1, &name_); }

    operator GLuint() const { return name_; }

private:
    const Gl* gl_;
    GLuint name_ = 0;
};

using BufferName = Object<&Gl::GenBuffers, &Gl::DeleteBuffers>;
using Framebuffer = Object<&Gl::GenFramebuffers, &Gl::DeleteFramebuffers>;
using Sampler = Object<&Gl::GenSamplers, &Gl::DeleteSamplers>;
using Texture = Object<&Gl::GenTextures, &Gl::DeleteTextures>;
using VertexArray = Object<&Gl::GenVertexArrays, &Gl::DeleteVertexArrays>;

} // namespace chiaro::gl::internal
