#pragma once

#include "support/target.hpp"

#include <chiaro/gl/deferred.hpp>

namespace support {

/// Chiaro's G-buffer over a `Target`, which must outlive it. Its draw buffers are:
///
///     0  the target's first colour       3  if multisampled, gl_FragCoord.zw
///     1  the surface's words             4  if the words are split, the rest of them
///     2  the geometry
class GBufferTarget {
public:
    explicit GBufferTarget(const Target& target, bool hasGeometry = true);

    /// Whether this driver needs the words as two `GL_RGBA16` textures, to take so many samples.
    [[nodiscard]] static bool splitsWords(int samples);

    /// Binds it with a viewport of the whole. Objects that do not glow draw faster without colour.
    void bind(bool writesColor = true) const;

    /// Binds the target's colours alone: what `Deferred::light` reads must not be attached.
    void bindForLighting() const;

    [[nodiscard]] const chiaro::gl::GBuffer& textures() const { return textures_; }

private:
    GLuint attach(std::size_t drawBuffer, GLenum format, int samples);

    glm::ivec2 size_;
    Framebuffer writing_;
    Framebuffer lighting_;
    std::vector<Texture> storage_;
    std::vector<GLenum> drawBuffers_{GL_COLOR_ATTACHMENT0};
    chiaro::gl::GBuffer textures_;
};

} // namespace support
