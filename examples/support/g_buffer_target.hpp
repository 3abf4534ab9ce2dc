#pragma once

#include "support/target.hpp"

#include <chiaro/gl/deferred.hpp>

namespace support {

/// A second framebuffer over a `Target`'s first colour and its depth, with Chiaro's G-buffer as
/// draw buffer 1 and, if multisampled, `gl_FragCoord.zw` as 2. Draw objects into this, then light
/// them into the `Target`, which must outlive it.
class GBufferTarget {
public:
    explicit GBufferTarget(const Target& target);

    /// Binds it with a viewport of the whole. Objects that do not glow draw faster without colour.
    void bind(bool writesColor = true) const;

    [[nodiscard]] const chiaro::gl::GBuffer& textures() const { return textures_; }

private:
    glm::ivec2 size_;
    Framebuffer framebuffer_;
    Texture surfaces_;
    Texture centerDepths_;
    chiaro::gl::GBuffer textures_;
};

} // namespace support
