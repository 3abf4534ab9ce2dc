#include "device/render_target.hpp"

#include "device/draw_state.hpp"

#include <algorithm>
#include <bit>

namespace chiaro::gl::internal {
namespace {

std::string dimensions(IVec3 size) {
    const std::string flat = std::to_string(size.x).append("x").append(std::to_string(size.y));
    return size.z == 1 ? flat : flat + "x" + std::to_string(size.z);
}

} // namespace

void filterLinearly(const Gl& gl, GLenum target) {
    gl.TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.TexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(target, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
}

void requireRoom(const Gl& gl, GLenum limit, IVec3 size) {
    if (const int most = integer(gl, limit); std::max({size.x, size.y, size.z}) > most) {
        detail::fail("this needs a texture of " + dimensions(size) + " and the driver's limit is " +
                     std::to_string(most) + "; ask for less");
    }
}

void requireComplete(const Gl& gl, const MemoryWatch& memory, IVec3 size) {
    memory.require("a texture of " + dimensions(size));
    if (gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        detail::fail("the driver cannot make a framebuffer of " + dimensions(size) +
                     "; ask for less");
    }
}

detail::Picture readTexture(const Gl& gl, GLenum target, GLuint texture, IVec3 size) {
    detail::Picture picture{size,
                            std::vector<Vec4>(static_cast<std::size_t>(size.x) * size.y * size.z)};
    const TransferState transfer(gl);
    const BoundTexture bound(gl, 0, target, texture);
    const MemoryWatch memory(gl);
    gl.GetTexImage(target, 0, GL_RGBA, GL_FLOAT, picture.texels.data());
    memory.require("a snapshot");
    return picture;
}

RenderTarget::RenderTarget(const Gl& gl, IVec2 size, std::initializer_list<GLenum> formats,
                           Mipmaps mipmaps)
    : gl_(&gl), size_(size), framebuffer_(gl) {
    requireRoom(gl, GL_MAX_TEXTURE_SIZE, IVec3(size, 1));
    const TransferState transfer(gl);
    const MemoryWatch memory(gl);
    bind();
    std::vector<GLenum> colors;
    for (const GLenum format : formats) {
        const bool isDepth = format == GL_DEPTH_COMPONENT32F;
        const BoundTexture bound(gl, 0, GL_TEXTURE_2D, textures_.emplace_back(gl));
        filterLinearly(gl, GL_TEXTURE_2D);
        int levels = 1;
        if (mipmaps == Mipmaps::Yes) {
            gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
            levels =
                static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
        }
        for (int level = 0; level < levels; ++level) {
            const IVec2 texels = glm::max(size >> level, 1);
            gl.TexImage2D(GL_TEXTURE_2D, level, static_cast<GLint>(format), texels.x, texels.y, 0,
                          isDepth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, nullptr);
        }
        if (!isDepth) {
            colors.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(colorCount_++));
        }
        gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, isDepth ? GL_DEPTH_ATTACHMENT : colors.back(),
                                GL_TEXTURE_2D, textures_.back(), 0);
        const std::size_t texelBytes = isDepth ? 4 : format == GL_RGBA16F ? 8 : 16;
        bytes_ += texelBytes * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    }
    if (colors.empty()) {
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
        gl.ReadBuffer(GL_NONE);
        colors.push_back(GL_NONE);
    }
    gl.DrawBuffers(static_cast<GLsizei>(colors.size()), colors.data());
    requireComplete(gl, memory, IVec3(size, 1));
    clear();
    memory.require("a texture"); // some drivers take it only at the first use
}

void RenderTarget::bind(IVec2 corner, IVec2 size) const {
    gl_->BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    gl_->Viewport(corner.x, corner.y, size.x, size.y);
}

void RenderTarget::clear() const {
    const Vec4 zero(0);
    for (GLint color = 0; color < colorCount_; ++color) {
        gl_->ClearBufferfv(GL_COLOR, color, &zero.x);
    }
    const float farthest = 1;
    gl_->ClearBufferfv(GL_DEPTH, 0, &farthest);
}

detail::Picture RenderTarget::read() const {
    return readTexture(*gl_, GL_TEXTURE_2D, texture(), IVec3(size_, 1));
}

} // namespace chiaro::gl::internal
