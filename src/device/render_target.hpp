#pragma once

#include "device/memory.hpp"
#include "device/objects.hpp"

#include <chiaro/detail/indirect/surroundings.hpp>

#include <initializer_list>
#include <vector>

namespace chiaro::gl::internal {

/// Filters the bound texture linearly, from its first level alone, and clamps it to its edges.
void filterLinearly(const Gl& gl, GLenum target);

/// Fails if a side of a texture would pass one of the driver's limits.
void requireRoom(const Gl& gl, GLenum limit, IVec3 size);

/// Fails unless the driver had the memory for the bound framebuffer, which has this size, and can
/// draw to it.
void requireComplete(const Gl& gl, const MemoryWatch& memory, IVec3 size);

/// Waits for the GPU.
[[nodiscard]] detail::Picture readTexture(const Gl& gl, GLenum target, GLuint texture, IVec3 size);

/// Whether textures have room for mipmaps. Adding it later costs a copy.
enum class Mipmaps { No, Yes };

/// A framebuffer of 2D textures of one size, which start out zero and are filtered linearly.
class RenderTarget {
public:
    /// Each format is `GL_RGBA16F`, `GL_RGBA32F` or, last, `GL_DEPTH_COMPONENT32F`. Needs a
    /// neutral `DrawState`.
    RenderTarget(const Gl& gl, IVec2 size, std::initializer_list<GLenum> formats,
                 Mipmaps mipmaps = Mipmaps::No);

    /// Makes it the target, with this viewport.
    void bind(IVec2 corner, IVec2 size) const;
    void bind() const { bind({0, 0}, size_); }

    /// To zero, and the depth to 1. It must be the target.
    void clear() const;

    /// The first texture. Waits for the GPU.
    [[nodiscard]] detail::Picture read() const;

    [[nodiscard]] GLuint texture(std::size_t number = 0) const { return textures_.at(number); }
    [[nodiscard]] IVec2 size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    const Gl* gl_;
    IVec2 size_;
    Framebuffer framebuffer_;
    std::vector<Texture> textures_;
    GLint colorCount_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace chiaro::gl::internal
