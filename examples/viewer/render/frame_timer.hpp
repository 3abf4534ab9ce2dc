#pragma once

#include "support/objects.hpp"

#include <array>
#include <chrono>
#include <vector>

namespace viewer {

/// Milliseconds that one stage of a frame took.
struct StageTime {
    const char* name;
    float cpu;
    float gpu;
};

/// Times a frame's stages. It never waits for the GPU, so its figures are a few frames old.
class FrameTimer {
public:
    void beginFrame();
    void endStage(const char* name);

    /// Smoothed over several frames.
    [[nodiscard]] const std::vector<StageTime>& stages() const { return stages_; }

private:
    struct Mark {
        const char* name = "";
        std::chrono::steady_clock::time_point cpu{};
        support::Query gpu{};
    };

    struct Frame {
        std::vector<Mark> marks;
        std::size_t used = 0;
    };

    void collect(const Frame& frame);

    std::array<Frame, 4> frames_;
    std::size_t current_ = 0;
    std::vector<StageTime> stages_;
};

} // namespace viewer
