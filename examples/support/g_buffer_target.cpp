#include "support/g_buffer_target.hpp"

#include <array>
#include <stdexcept>

namespace support {

GBufferTarget::GBufferTarget(const Target& target) : size_(target.size()) {
    target.bind();
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);
    textures_ = {.surfaces = surfaces_, .depth = {target.depth(), samples > 0}};

    if (samples > 0) {
        textures_.centerDepths = centerDepths_;
        for (const auto& [name, format] :
             {std::pair<GLuint, GLenum>{surfaces_, GL_RGBA32UI}, {centerDepths_, GL_RG32F}}) {
            glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, name);
            glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, samples, format, size_.x, size_.y,
                                    GL_TRUE);
        }
    } else {
        glBindTexture(GL_TEXTURE_2D, surfaces_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, size_.x, size_.y, 0, GL_RGBA_INTEGER,
                     GL_UNSIGNED_INT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    bind();
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target.color(), 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, surfaces_, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT2, textures_.centerDepths, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, target.depth(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the driver cannot make a G-buffer of " + std::to_string(size_.x) +
                                 "x" + std::to_string(size_.y));
    }
}

void GBufferTarget::bind(bool writesColor) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size_.x, size_.y);
    std::array<GLenum, 3> buffers{GL_NONE, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2};
    if (writesColor) {
        buffers[0] = GL_COLOR_ATTACHMENT0;
    }
    glDrawBuffers(textures_.depth.multisampled ? 3 : 2, buffers.data());
}

} // namespace support
