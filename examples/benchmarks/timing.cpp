#include "benchmarks/timing.hpp"

#include "support/objects.hpp"

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

using namespace std::chrono_literals;

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

double millisecondsOf(const Step& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double timestamp(GLuint query) {
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
    return static_cast<double>(nanoseconds % 1'000'000'000'000'000U) / 1e6;
}

} // namespace

std::vector<StepTime> timeFrames(const std::vector<Step>& steps, int frames) {
    constexpr double patience = 150; // milliseconds for one figure
    // A GPU that has been idle takes a while to raise its clocks.
    static auto lastBusy = std::chrono::steady_clock::time_point{};
    const auto start = std::chrono::steady_clock::now();
    const auto warm = start + (start - lastBusy > 100ms ? 500ms : 0ms);
    double frameTime = 0;
    for (int i = 0; i < 3 || std::chrono::steady_clock::now() < warm; ++i) {
        frameTime = millisecondsOf([&steps] {
            std::ranges::for_each(steps, [](const Step& step) { step(); });
            glFinish();
        });
    }
    const auto count =
        static_cast<std::size_t>(std::clamp(patience / frameTime, 1.0, 1.0 * frames));

    const std::size_t marks = steps.size() + 1;
    const std::vector<support::Query> queries(count * marks);
    std::vector<std::vector<double>> cpu(steps.size());
    for (std::size_t frame = 0; frame < count; ++frame) {
        glQueryCounter(queries[frame * marks], GL_TIMESTAMP);
        for (std::size_t step = 0; step < steps.size(); ++step) {
            cpu[step].push_back(millisecondsOf(steps[step]));
            glQueryCounter(queries[frame * marks + step + 1], GL_TIMESTAMP);
        }
        glFlush();
    }

    std::vector<StepTime> times;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        std::vector<double> gpu;
        for (std::size_t at = step; at < queries.size(); at += marks) {
            gpu.push_back(timestamp(queries[at + 1]) - timestamp(queries[at]));
        }
        times.push_back({median(cpu[step]), median(gpu)});
    }
    lastBusy = std::chrono::steady_clock::now();
    return times;
}

double timeCpu(const Step& work, int runs) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::ranges::generate(times, [&work] { return millisecondsOf(work); });
    return median(times);
}

double timeToFinish(const Step& work, int runs, const Step& prepare) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    for (double& time : times) {
        prepare();
        glFinish();
        time = millisecondsOf([&work] {
            work();
            glFinish();
        });
    }
    return median(times);
}

} // namespace bench
