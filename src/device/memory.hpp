#pragma once

#include "device/gl.hpp"

#include <chiaro/error.hpp>

#include <new>

namespace chiaro::gl::internal {

/// Tells whether the calls made while it exists ran out of memory. OpenGL says so only through
/// `glGetError`, so an error that the host has yet to read is taken first, and raised again after.
class [[nodiscard]] MemoryWatch {
public:
    explicit MemoryWatch(const Gl& gl) : gl_(gl), hostsError_(takeErrors()) {}
    MemoryWatch(const MemoryWatch&) = delete;
    MemoryWatch& operator=(const MemoryWatch&) = delete;
    ~MemoryWatch();

    /// Since it was made, or last asked.
    [[nodiscard]] bool ranOut() const { return takeErrors() == GL_OUT_OF_MEMORY; }

    /// Fails if it ran out, and names what had no room.
    void require(const std::string& what) const;

private:
    /// The first of them, unless one is a lack of memory.
    [[nodiscard]] GLenum takeErrors() const;

    const Gl& gl_;
    GLenum hostsError_;
};

[[noreturn]] inline void failForMemory(const std::string& what) {
    detail::fail("out of memory for " + what + "; free some, or ask for less");
}

/// Turns a lack of the CPU's memory into an `Error` too.
template <class Work>
void withMemoryFor([[maybe_unused]] const char* what, const Work& work) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        work();
    } catch (const std::bad_alloc&) {
        failForMemory(what);
    }
#else
    work();
#endif
}

} // namespace chiaro::gl::internal
