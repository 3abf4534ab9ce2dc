#pragma once

#include "buffer.hpp"

namespace chiaro::gl::internal {

/// Reads the counter at the start of a buffer some frames late, so as never to wait for the GPU.
class PoolGauge {
public:
    explicit PoolGauge(const Gl& gl) : gl_(gl), copy_(gl, 1, GL_STREAM_READ) {}
    PoolGauge(const PoolGauge&) = delete;
    PoolGauge& operator=(const PoolGauge&) = delete;
    ~PoolGauge() { gl_.DeleteSync(copied_); }

    /// Starts a reading, unless one is under way.
    void request(GLuint buffer) {
        if (copied_ == nullptr) {
            const auto kept = keepBuffer(gl_, GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER);
            gl_.BindBuffer(GL_COPY_READ_BUFFER, buffer);
            copy_.bindForUpload();
            gl_.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, sizeof latest_);
            copied_ = gl_.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        }
    }

    /// The newest reading that has arrived.
    [[nodiscard]] std::size_t latest() {
        GLint status = GL_UNSIGNALED;
        if (copied_ != nullptr) {
            gl_.GetSynciv(copied_, GL_SYNC_STATUS, 1, nullptr, &status);
        }
        if (status == GL_SIGNALED) {
            gl_.DeleteSync(std::exchange(copied_, nullptr));
            copy_.bindForUpload();
            gl_.GetBufferSubData(GL_COPY_WRITE_BUFFER, 0, sizeof latest_, &latest_);
        }
        return latest_;
    }

private:
    const Gl& gl_;
    Buffer<GLuint> copy_;
    GLsync copied_ = nullptr;
    GLuint latest_ = 0;
};

} // namespace chiaro::gl::internal
