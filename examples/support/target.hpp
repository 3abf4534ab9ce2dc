#pragma once

#include "support/objects.hpp"

#include <glm/glm.hpp>

#include <vector>

namespace support {

/// A framebuffer of colour textures and a depth texture.
class Target {
public:
    /// One colour attachment for each format. With `samples` above 0 the textures are multisampled.
    explicit Target(glm::ivec2 size, const std::vector<GLenum>& formats = {GL_RGBA32F},
                    int samples = 0, GLenum depthFormat = GL_DEPTH_COMPONENT32F);

    /// Binds it for drawing and reading, with a viewport of the whole.
    void bind() const;

    /// An attachment's pixels, bottom row first. Not for a multisampled target.
    [[nodiscard]] std::vector<glm::vec4> read(int attachment = 0) const;

    /// Likewise those of a rectangle.
    [[nodiscard]] std::vector<glm::vec4> read(int attachment, glm::ivec2 corner,
                                              glm::ivec2 size) const;

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }
    [[nodiscard]] GLuint color(std::size_t attachment = 0) const { return colors_.at(attachment); }
    [[nodiscard]] std::size_t colorCount() const { return colors_.size(); }
    [[nodiscard]] GLuint depth() const { return depth_; }

private:
    glm::ivec2 size_;
    Framebuffer framebuffer_;
    std::vector<Texture> colors_;
    Texture depth_;
};

} // namespace support
