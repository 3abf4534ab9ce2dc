#pragma once

#include "support/headless.hpp"

#include <glad/gl.h>

#include <set>
#include <string>

namespace chiaro::test {

/// While it exists, what the specification leaves undefined, and our driver forgives, fails the
/// test. It watches glad's functions and those of its own loader, on one thread. It refuses a draw:
///
/// - in the compatibility profile, with attribute 0 off or running past its buffer
/// - of arrays, over the primitive restart index
/// - with an active uniform block that has no buffer, or too small a one
/// - that samples a texture which is attached to the framebuffer
/// - with more samplers, a higher unit or a larger buffer texture than the limits allow
/// - with samplers of two types on one unit
class StrictDriver {
public:
    /// `Apple` is OpenGL 4.1, core and forward-compatible, with the limits of macOS: no compute,
    /// clip control, debug output or multisampled integers, and 16 samplers.
    enum class Like { Itself, Apple };

    /// Needs a current context.
    explicit StrictDriver(Like like = Like::Itself);
    StrictDriver(const StrictDriver&) = delete;
    StrictDriver& operator=(const StrictDriver&) = delete;
    ~StrictDriver();

    /// Reports and enforces another value of a limit, such as `GL_MAX_TEXTURE_BUFFER_SIZE`.
    static void setLimit(GLenum name, GLint value);

    /// The faults so far, which then no longer fail the test.
    [[nodiscard]] static std::set<std::string> takeFaults();

    static support::GlFunction loader(const char* name);
};

} // namespace chiaro::test
