#pragma once

#include "support/headless.hpp"

namespace chiaro::test {

/// A loader that passes the real driver off as one of OpenGL 3.3 with no extensions and the lowest
/// limits that version allows. It fails the test when a buffer
/// texture or a 2D texture outgrows those limits.
support::GlFunction bareGl33(const char* name);

/// A loader whose context is of OpenGL 3.2.
support::GlFunction tooOldGl(const char* name);

/// A loader that fails the test at any call that waits for the GPU or gives an object new storage,
/// while a `SteadyFrames` exists.
support::GlFunction watchedGl(const char* name);

class SteadyFrames {
public:
    SteadyFrames();
    SteadyFrames(const SteadyFrames&) = delete;
    SteadyFrames& operator=(const SteadyFrames&) = delete;
    ~SteadyFrames();
};

} // namespace chiaro::test
