#pragma once

#include "keep.hpp"
#include "objects.hpp"

#include <cstddef>
#include <span>
#include <utility>

namespace chiaro::gl::internal {

/// Buffers are written through this binding; hold one of these around any use of them.
inline auto keepUploadBinding(const Gl& gl) {
    return keepBuffer(gl, GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER);
}

/// An array on the GPU. It keeps its name when it is resized, so bindings stay good.
template <class T>
class Buffer {
public:
    Buffer(const Gl& gl, std::size_t size, GLenum usage = GL_DYNAMIC_DRAW)
        : gl_(&gl), name_(gl), usage_(usage) {
        resize(size);
    }

    /// Loses the contents.
    void resize(std::size_t size) {
        size_ = size;
        bindForUpload();
        gl_->BufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes()), nullptr, usage_);
    }

    /// Makes room for `size` and half as many again, up to `most`. Loses the contents if it grows.
    void reserve(std::size_t size, std::size_t most) {
        if (size_ < size && size_ < most) {
            resize(size + size / 2 < most ? size + size / 2 : most);
        }
    }

    void write(std::size_t first, std::span<const T> values) const {
        bindForUpload();
        gl_->BufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(first * sizeof(T)),
                           static_cast<GLsizeiptr>(values.size_bytes()), values.data());
    }

    void bindForUpload() const { gl_->BindBuffer(GL_COPY_WRITE_BUFFER, name_); }

    [[nodiscard]] GLuint name() const { return name_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(T); }

private:
    const Gl* gl_;
    BufferName name_;
    GLenum usage_;
    std::size_t size_ = 0;
};

/// The most that a `TextureBuffer` can hold; as few as 65,536.
[[nodiscard]] inline std::size_t mostTexels(const Gl& gl) {
    return static_cast<std::size_t>(integer(gl, GL_MAX_TEXTURE_BUFFER_SIZE));
}

/// A buffer that shaders read as a buffer texture.
template <class T>
class TextureBuffer : public Buffer<T> {
public:
    TextureBuffer(const Gl& gl, GLenum format) : Buffer<T>(gl, 1), texture_(gl) {
        setFormat(gl, format);
    }

    void setFormat(const Gl& gl, GLenum format) {
        if (std::exchange(format_, format) != format) {
            const auto kept = keepTexture(gl, GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER);
            gl.BindTexture(GL_TEXTURE_BUFFER, texture_);
            gl.TexBuffer(GL_TEXTURE_BUFFER, format, this->name());
        }
    }

    [[nodiscard]] GLuint texture() const { return texture_; }

private:
    Texture texture_;
    GLenum format_ = GL_NONE;
};

} // namespace chiaro::gl::internal
