#include "support/g_buffer_target.hpp"

#include <stdexcept>

namespace support {

GBufferTarget::GBufferTarget(const Target& target, bool hasGeometry) : size_(target.size()) {
    target.bind();
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);

    glBindFramebuffer(GL_FRAMEBUFFER, lighting_);
    std::vector<GLenum> colors;
    while (colors.size() < target.colorCount()) {
        colors.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(colors.size()));
        glFramebufferTexture(GL_FRAMEBUFFER, colors.back(), target.color(colors.size() - 1), 0);
    }
    glDrawBuffers(static_cast<GLsizei>(colors.size()), colors.data());

    glBindFramebuffer(GL_FRAMEBUFFER, writing_);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target.color(), 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, target.depth(), 0);
    textures_.depth = {target.depth(), samples > 0};
    textures_.surfaces = attach(1, splitsWords(samples) ? GL_RGBA16 : GL_RGBA32UI, samples);
    if (hasGeometry) {
        textures_.geometry = attach(2, GL_RGBA16, samples);
    }
    if (samples > 0) {
        textures_.centerDepths = attach(3, GL_RG32F, samples);
    }
    if (splitsWords(samples)) {
        textures_.surfacesRest = attach(4, GL_RGBA16, samples);
    }
    bind();
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the driver cannot make a G-buffer of " + std::to_string(size_.x) +
                                 "x" + std::to_string(size_.y));
    }
}

bool GBufferTarget::splitsWords(int samples) {
    GLint most = 0;
    glGetIntegerv(GL_MAX_INTEGER_SAMPLES, &most);
    return samples > most;
}

GLuint GBufferTarget::attach(std::size_t drawBuffer, GLenum format, int samples) {
    const GLuint texture = storage_.emplace_back();
    if (samples > 0) {
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture);
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, samples, format, size_.x, size_.y,
                                GL_TRUE);
    } else {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size_.x, size_.y, 0,
                     format == GL_RGBA32UI ? GL_RGBA_INTEGER : GL_RGBA, GL_UNSIGNED_INT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    drawBuffers_.resize(drawBuffer + 1, GL_NONE);
    drawBuffers_.back() = GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(drawBuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, drawBuffers_.back(), texture, 0);
    return texture;
}

void GBufferTarget::bind(bool writesColor) const {
    glBindFramebuffer(GL_FRAMEBUFFER, writing_);
    glViewport(0, 0, size_.x, size_.y);
    std::vector<GLenum> buffers = drawBuffers_;
    buffers[0] = writesColor ? GL_COLOR_ATTACHMENT0 : GL_NONE;
    glDrawBuffers(static_cast<GLsizei>(buffers.size()), buffers.data());
}

void GBufferTarget::bindForLighting() const {
    glBindFramebuffer(GL_FRAMEBUFFER, lighting_);
}

} // namespace support
