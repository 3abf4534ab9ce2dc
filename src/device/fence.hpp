#pragma once

#include "device/gl.hpp"

#include <utility>

namespace chiaro::gl::internal {

/// Tells when the GPU has come as far as a point in the commands, so that no call need wait for it.
class Fence {
public:
    explicit Fence(const Gl& gl) : gl_(gl) {}
    Fence(const Fence&) = delete;
    Fence& operator=(const Fence&) = delete;
    ~Fence() { clear(); }

    void set() {
        clear();
        sync_ = gl_.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    }

    void clear() { gl_.DeleteSync(std::exchange(sync_, nullptr)); }

    [[nodiscard]] bool isSet() const { return sync_ != nullptr; }

    [[nodiscard]] bool isPassed() const {
        GLint status = GL_UNSIGNALED;
        if (isSet()) {
            gl_.GetSynciv(sync_, GL_SYNC_STATUS, 1, nullptr, &status);
        }
        return status == GL_SIGNALED;
    }

private:
    const Gl& gl_;
    GLsync sync_ = nullptr;
};

} // namespace chiaro::gl::internal
