#pragma once

#include <functional>
#include <vector>

namespace bench {

using Step = std::function<void()>;

/// Medians, in milliseconds.
struct StepTime {
    double cpu = 0;
    double gpu = 0;
};

/// Times the steps of a frame, after three frames to warm up. Frames are queued without waiting,
/// as an engine would. Slow ones are repeated fewer than `frames` times.
[[nodiscard]] std::vector<StepTime> timeFrames(const std::vector<Step>& steps, int frames);

/// The median of some runs of work on the CPU alone, in milliseconds.
[[nodiscard]] double timeCpu(const Step& work, int runs);

/// Likewise until the GPU has finished too. `prepare` comes before each run, off the clock.
[[nodiscard]] double timeToFinish(
    const Step& work, int runs, const Step& prepare = [] {});

} // namespace bench
