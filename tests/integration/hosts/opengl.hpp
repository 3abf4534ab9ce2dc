#pragma once

// The host's own loader, which the build chooses.

#include <chiaro/gl/loader.hpp>

#if defined(HOST_GLAD)
#include <glad/gl.h>
#elif defined(HOST_GLAD_MX)
#include <glad/gl.h>
inline GladGLContext hostGl;
#include <through_context.h>
#elif defined(HOST_GLEW)
#include <GL/glew.h>
#else
#include <epoxy/gl.h>
#endif

namespace host {

[[nodiscard]] inline bool loadOpenGl([[maybe_unused]] chiaro::gl::Loader loader) {
    [[maybe_unused]] const auto find = [](void* finder, const char* name) {
        return static_cast<chiaro::gl::Loader*>(finder)->find(name);
    };
#if defined(HOST_GLAD)
    return gladLoadGLUserPtr(find, &loader) != 0;
#elif defined(HOST_GLAD_MX)
    return gladLoadGLContextUserPtr(&hostGl, find, &loader) != 0;
#elif defined(HOST_GLEW)
    return glewInit() == GLEW_OK;
#else
    return epoxy_gl_version() >= 33;
#endif
}

} // namespace host
