#pragma once

#include "device/memory.hpp"
#include "device/objects.hpp"
#include "device/state_guard.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

namespace chiaro::gl::internal {

/// Buffers are written through this binding; hold one of these around any use of them.
inline auto keepUploadBinding(const Gl& gl) {
    return keepBuffer(gl, GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER);
}

/// An array on the GPU.
template <class T>
class Buffer {
public:
    Buffer(const Gl& gl, std::size_t size, GLenum usage = GL_DYNAMIC_DRAW)
        : gl_(&gl), name_(gl), size_(size) {
        const MemoryWatch memory(gl);
        bindForUpload();
        gl.BufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes()), nullptr, usage);
        memory.require("a buffer of " + std::to_string(bytes()) + " bytes");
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
    std::size_t size_;
};

/// The most that a `TextureBuffer` can hold; as few as 65,536.
[[nodiscard]] inline std::size_t mostTexels(const Gl& gl) {
    return static_cast<std::size_t>(integer(gl, GL_MAX_TEXTURE_BUFFER_SIZE));
}

/// A buffer that shaders read as a buffer texture. That keeps its name, so bindings stay good.
template <class T>
class TextureBuffer : public Buffer<T> {
public:
    TextureBuffer(const Gl& gl, GLenum format)
        : Buffer<T>(gl, 1), gl_(gl), texture_(gl), format_(format) {
        attach();
    }

    /// Keeps the contents, so shaders see no change; nor do they if it fails for lack of memory.
    void resize(std::size_t size) {
        Buffer<T> resized(gl_, size);
        {
            const auto kept = keepBuffer(gl_, GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER);
            gl_.BindBuffer(GL_COPY_READ_BUFFER, this->name());
            gl_.CopyBufferSubData(
                GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                static_cast<GLsizeiptr>(std::min(this->bytes(), resized.bytes())));
        }
        std::swap<Buffer<T>>(*this, resized);
        attach();
    }

    /// Makes room for `size` and half as many again, up to `most`.
    void reserve(std::size_t size, std::size_t most) {
        if (this->size() < std::min(size, most)) {
            resize(std::min(size + size / 2, most));
        }
    }

    void setFormat(GLenum format) {
        if (std::exchange(format_, format) != format) {
            attach();
        }
    }

    [[nodiscard]] GLuint texture() const { return texture_; }

private:
    void attach() const {
        const auto kept = keepTexture(gl_, GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER);
        gl_.BindTexture(GL_TEXTURE_BUFFER, texture_);
        gl_.TexBuffer(GL_TEXTURE_BUFFER, format_, this->name());
    }

    const Gl& gl_;
    Texture texture_;
    GLenum format_;
};

} // namespace chiaro::gl::internal
