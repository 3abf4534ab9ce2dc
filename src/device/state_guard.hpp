#pragma once

// Guards that put one piece of the host's GL state back when they go out of scope.

#include "device/api.hpp"

#include <utility>
#include <vector>

namespace chiaro::gl::internal {

template <class Restore>
class [[nodiscard]] StateGuard {
public:
    explicit StateGuard(Restore restore) : restore_(restore) {}
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;
    ~StateGuard() { restore_(); }

private:
    Restore restore_;
};

/// The program and program pipeline in use, and their subroutine uniforms, which OpenGL resets at
/// every `UseProgram`.
class [[nodiscard]] ProgramGuard {
public:
    explicit ProgramGuard(const Gl& gl);
    ProgramGuard(const ProgramGuard&) = delete;
    ProgramGuard& operator=(const ProgramGuard&) = delete;
    ~ProgramGuard();

private:
    const Gl& gl_;
    GLuint program_;
    GLuint pipeline_;
    std::vector<std::pair<GLenum, std::vector<GLuint>>> subroutines_; ///< Of stages that have any.
};

inline ProgramGuard keepProgram(const Gl& gl) {
    return ProgramGuard(gl);
}

inline auto keepActiveTexture(const Gl& gl) {
    return StateGuard([&gl, unit = bound(gl, GL_ACTIVE_TEXTURE)] { gl.ActiveTexture(unit); });
}

/// On the active unit, which must be active again by the end.
inline auto keepTexture(const Gl& gl, GLenum target, GLenum binding) {
    return StateGuard([&gl, target, name = bound(gl, binding)] { gl.BindTexture(target, name); });
}

inline auto keepBuffer(const Gl& gl, GLenum target, GLenum binding) {
    return StateGuard([&gl, target, name = bound(gl, binding)] { gl.BindBuffer(target, name); });
}

/// A kind of buffer binding that has numbered points.
struct IndexedTarget {
    GLenum target;
    GLenum binding;
    GLenum start;
    GLenum size;
};

inline constexpr IndexedTarget uniformTarget{GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING,
                                             GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE};

/// Restoring a point also changes the target's plain binding, so `keepBuffer` that first.
inline auto keepBufferAt(const Gl& gl, const IndexedTarget& kind, GLuint index) {
    GLint name = 0;
    GLint64 start = 0;
    GLint64 size = 0;
    gl.GetIntegeri_v(kind.binding, index, &name);
    if (name != 0) {
        gl.GetInteger64i_v(kind.start, index, &start);
        gl.GetInteger64i_v(kind.size, index, &size);
    }
    return StateGuard(
        [&gl, target = kind.target, index, name = static_cast<GLuint>(name), start, size] {
            if (size == 0) {
                gl.BindBufferBase(target, index, name);
            } else {
                gl.BindBufferRange(target, index, name, start, size);
            }
        });
}

} // namespace chiaro::gl::internal
