#pragma once

#include "device/screen_pass.hpp"

#include <chiaro/detail/indirect/surroundings.hpp>

namespace chiaro::gl::internal {

/// A pass for `Volume::fill`. Its fragment shader has no `#version`, and gets `flat in int layer`.
[[nodiscard]] ScreenPass volumePass(const Gl& gl, const std::string& source);

/// A 3D texture to draw into, which starts out zero.
class Volume {
public:
    enum class Texels { FilteredHalves, Words };

    /// Needs a neutral `DrawState`, as `fill` does.
    Volume(const Gl& gl, IVec3 size, Texels texels);

    /// Runs the pass that is in use for a box of texels.
    void fill(IVec3 corner, IVec3 size) const;

    /// Of halves only. Waits for the GPU.
    [[nodiscard]] detail::Picture read() const;

    [[nodiscard]] GLuint texture() const { return texture_; }
    [[nodiscard]] IVec3 size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return texelBytes_ * size_.x * size_.y * size_.z; }

private:
    const Gl& gl_;
    IVec3 size_;
    std::size_t texelBytes_;
    Texture texture_;
    Framebuffer framebuffer_;
};

} // namespace chiaro::gl::internal
