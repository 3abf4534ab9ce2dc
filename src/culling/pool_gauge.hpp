#pragma once

#include "device/buffer.hpp"
#include "device/fence.hpp"

namespace chiaro::gl::internal {

/// Reads the counter at the start of a buffer some frames late, so as never to wait for the GPU.
class PoolGauge {
public:
    explicit PoolGauge(const Gl& gl) : gl_(gl), copy_(gl, 1, GL_STREAM_READ), copied_(gl) {}

    /// Starts a reading, unless one is under way.
    void request(GLuint buffer) {
        if (!copied_.isSet()) {
            const auto kept = keepBuffer(gl_, GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER);
            gl_.BindBuffer(GL_COPY_READ_BUFFER, buffer);
            copy_.bindForUpload();
            gl_.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, sizeof latest_);
            copied_.set();
        }
    }

    /// The newest reading that has arrived.
    [[nodiscard]] std::size_t latest() {
        if (copied_.isPassed()) {
            copied_.clear();
            copy_.bindForUpload();
            gl_.GetBufferSubData(GL_COPY_WRITE_BUFFER, 0, sizeof latest_, &latest_);
        }
        return latest_;
    }

private:
    const Gl& gl_;
    Buffer<GLuint> copy_;
    Fence copied_;
    GLuint latest_ = 0;
};

} // namespace chiaro::gl::internal
