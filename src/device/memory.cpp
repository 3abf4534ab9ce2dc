#include "device/memory.hpp"

namespace chiaro::gl::internal {

MemoryWatch::~MemoryWatch() {
    // Each of these calls fails, and so changes nothing else.
    if (hostsError_ == GL_INVALID_ENUM) {
        gl_.DepthFunc(GL_NONE);
    } else if (hostsError_ == GL_INVALID_VALUE) {
        gl_.Scissor(0, 0, -1, -1);
    } else if (hostsError_ != GL_NO_ERROR) {
        gl_.EndTransformFeedback();
    }
}

void MemoryWatch::require(const std::string& what) const {
    if (ranOut()) {
        failForMemory(what);
    }
}

GLenum MemoryWatch::takeErrors() const {
    constexpr int kindsOfError = 8; // a lost context may report one for ever
    GLenum kept = gl_.GetError();
    GLenum next = kept;
    for (int i = 1; i < kindsOfError && next != GL_NO_ERROR; ++i) {
        next = gl_.GetError();
        kept = next == GL_OUT_OF_MEMORY ? next : kept;
    }
    return kept;
}

} // namespace chiaro::gl::internal
