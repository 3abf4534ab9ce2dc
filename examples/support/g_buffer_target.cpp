#include "support/g_buffer_target.hpp"

#include <array>
#include <stdexcept>

namespace support {

GBufferTarget::GBufferTarget(const Target& target) : size_(target.size()) {
    target.bind();
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);
    textures_ = {.surfaces = surfaces_, .depth = {target.depth(), samples > 0}};

    const GLenum kind = samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    glBindTexture(kind, surfaces_);
    if (samples > 0) {
        glTexImage2DMultisample(kind, samples, GL_RGBA32UI, size_.x, size_.y, GL_TRUE);
    } else {
        glTexImage2D(kind, 0, GL_RGBA32UI, size_.x, size_.y, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                     nullptr);
        glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    bind();
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target.color(), 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, surfaces_, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, target.depth(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the driver cannot make a G-buffer of " + std::to_string(size_.x) +
                                 "x" + std::to_string(size_.y));
    }
}

void GBufferTarget::bind(bool writesColor) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size_.x, size_.y);
    std::array<GLenum, 2> buffers{GL_NONE, GL_COLOR_ATTACHMENT1};
    if (writesColor) {
        buffers[0] = GL_COLOR_ATTACHMENT0;
    }
    glDrawBuffers(buffers.size(), buffers.data());
}

} // namespace support
