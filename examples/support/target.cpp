#include "support/target.hpp"

#include <stdexcept>
#include <string>

namespace support {
namespace {

void attach(GLuint texture, GLenum attachment, GLenum format, glm::ivec2 size, int samples) {
    const GLenum kind = samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    glBindTexture(kind, texture);
    if (samples > 0) {
        glTexImage2DMultisample(kind, samples, format, size.x, size.y, GL_TRUE);
    } else {
        const GLenum channels = attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT : GL_RGBA;
        glTexImage2D(kind, 0, static_cast<GLint>(format), size.x, size.y, 0, channels, GL_FLOAT,
                     nullptr);
        glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, kind, texture, 0);
}

} // namespace

Target::Target(glm::ivec2 size, const std::vector<GLenum>& formats, int samples, GLenum depthFormat)
    : size_(size), colors_(formats.size()) {
    bind();
    std::vector<GLenum> attachments;
    for (std::size_t i = 0; i < formats.size(); ++i) {
        attachments.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(i));
        attach(colors_[i], attachments.back(), formats[i], size, samples);
    }
    attach(depth_, GL_DEPTH_ATTACHMENT, depthFormat, size, samples);
    glDrawBuffers(static_cast<GLsizei>(attachments.size()), attachments.data());
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the driver cannot make a framebuffer of " +
                                 std::to_string(size.x) + "x" + std::to_string(size.y));
    }
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size_.x, size_.y);
}

std::vector<glm::vec4> Target::read(int attachment) const {
    return read(attachment, {0, 0}, size_);
}

std::vector<glm::vec4> Target::read(int attachment, glm::ivec2 corner, glm::ivec2 size) const {
    std::vector<glm::vec4> pixels(static_cast<std::size_t>(size.x) *
                                  static_cast<std::size_t>(size.y));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glReadBuffer(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachment));
    glReadPixels(corner.x, corner.y, size.x, size.y, GL_RGBA, GL_FLOAT, pixels.data());
    return pixels;
}

} // namespace support
