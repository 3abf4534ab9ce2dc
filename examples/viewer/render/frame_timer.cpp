#include "viewer/render/frame_timer.hpp"

#include <cmath>

namespace viewer {
namespace {

GLint64 queried(GLuint query, GLenum what) {
    GLint64 value = 0;
    glGetQueryObjecti64v(query, what, &value);
    return value;
}

} // namespace

void FrameTimer::beginFrame() {
    current_ = (current_ + 1) % frames_.size();
    Frame& frame = frames_[current_];
    if (frame.used > 0 &&
        queried(frame.marks[frame.used - 1].gpu, GL_QUERY_RESULT_AVAILABLE) != 0) {
        collect(frame);
    }
    frame.used = 0;
    endStage("");
}

void FrameTimer::endStage(const char* name) {
    Frame& frame = frames_[current_];
    Mark& mark =
        frame.used < frame.marks.size() ? frame.marks[frame.used] : frame.marks.emplace_back();
    ++frame.used;
    mark.name = name;
    mark.cpu = std::chrono::steady_clock::now();
    glQueryCounter(mark.gpu, GL_TIMESTAMP);
}

void FrameTimer::collect(const Frame& frame) {
    using Milliseconds = std::chrono::duration<float, std::milli>;
    constexpr float newWeight = 0.25f;
    stages_.resize(frame.used - 1);
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        const Mark& start = frame.marks[i];
        const Mark& end = frame.marks[i + 1];
        const Milliseconds cpu = end.cpu - start.cpu;
        const Milliseconds gpu = std::chrono::nanoseconds(queried(end.gpu, GL_QUERY_RESULT) -
                                                          queried(start.gpu, GL_QUERY_RESULT));
        stages_[i] = {end.name, std::lerp(stages_[i].cpu, cpu.count(), newWeight),
                      std::lerp(stages_[i].gpu, gpu.count(), newWeight)};
    }
}

} // namespace viewer
