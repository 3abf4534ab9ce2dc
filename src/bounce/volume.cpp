#include "bounce/volume.hpp"

#include "device/draw_state.hpp"
#include "device/render_target.hpp"

namespace chiaro::gl::internal {

ScreenPass volumePass(const Gl& gl, const std::string& source) {
    return {gl,
            Program(gl, {{GL_VERTEX_SHADER, shaderText("layers.vert")},
                         {GL_GEOMETRY_SHADER, shaderText("layers.geom")},
                         {GL_FRAGMENT_SHADER, "#version 330 core\n" + source}}),
            integer(gl, GL_MAX_3D_TEXTURE_SIZE)};
}

Volume::Volume(const Gl& gl, IVec3 size, Texels texels)
    : gl_(gl), size_(size), texelBytes_(texels == Texels::Words ? 16 : 8), texture_(gl),
      framebuffer_(gl) {
    requireRoom(gl, GL_MAX_3D_TEXTURE_SIZE, size);
    const TransferState transfer(gl);
    const MemoryWatch memory(gl);
    const BoundTexture bound(gl, 0, GL_TEXTURE_3D, texture_);
    filterLinearly(gl, GL_TEXTURE_3D);
    const bool isWords = texels == Texels::Words;
    if (isWords) {
        gl.TexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.TexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    gl.TexImage3D(GL_TEXTURE_3D, 0, isWords ? GL_RGBA32UI : GL_RGBA16F, size.x, size.y, size.z, 0,
                  isWords ? GL_RGBA_INTEGER : GL_RGBA, GL_UNSIGNED_INT, nullptr);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    gl.FramebufferTexture(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture_, 0);
    requireComplete(gl, memory, size);
    if (isWords) {
        gl.ClearBufferuiv(GL_COLOR, 0, std::array<GLuint, 4>{}.data());
    } else {
        gl.ClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data());
    }
    memory.require("a texture");
}

void Volume::fill(IVec3 corner, IVec3 size) const {
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    gl_.Viewport(corner.x, corner.y, size.x, size.y);
    drawVertices(gl_, GL_POINTS, corner.z, size.z);
}

detail::Picture Volume::read() const {
    return readTexture(gl_, GL_TEXTURE_3D, texture_, size_);
}

} // namespace chiaro::gl::internal
