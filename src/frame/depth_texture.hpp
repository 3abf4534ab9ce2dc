#pragma once

// The host's textures that are plain or multisampled as its depth texture is.

#include "device/state_guard.hpp"

#include <chiaro/detail/camera.hpp>
#include <chiaro/gl/lighting.hpp>
#include <chiaro/validate.hpp>

#include <string>

namespace chiaro::gl::internal {

struct TextureTarget {
    GLenum target;
    GLenum binding;
};

[[nodiscard]] inline TextureTarget targetOf(const DepthTexture& depth) {
    return depth.multisampled
               ? TextureTarget{GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE}
               : TextureTarget{GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D};
}

inline void checkRange(const DepthTexture& depth, const char* name) {
    detail::Checker check(name);
    check.within("range.x", depth.range.x, 0, 1);
    check.within("range.y", depth.range.y, 0, 1);
    check.require(depth.range.x != depth.range.y, "range.y", depth.range.y,
                  "give two different ends");
    detail::failOn(check.fault());
}

/// Binds a texture on the active unit, whose binding the caller must keep. Fails unless it is of
/// the kind that `depth` says; `field` and `depthField` name the two in the error.
inline void bindChecked(const Gl& gl, GLuint name, const DepthTexture& depth,
                        std::string_view field, const char* depthField) {
    const TextureTarget kind = targetOf(depth);
    if (gl.IsTexture(name) == GL_TRUE) {
        gl.BindTexture(kind.target, name);
    }
    if (name == 0 || bound(gl, kind.binding) != name) {
        detail::fail(std::string(field) + " " + std::to_string(name) + " is no " +
                     (depth.multisampled ? "multisampled" : "plain") +
                     " 2D texture of this context; check it and " + depthField + ".multisampled");
    }
}

inline void requireViewport(const View& view) {
    if (!detail::hasViewport(view)) {
        detail::fail("View.viewport is not set; give the part of the depth texture that was drawn");
    }
}

} // namespace chiaro::gl::internal
