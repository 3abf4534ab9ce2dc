// The sky suite: how long a picture takes to become a sky, and what the sky adds to shading.

#include "benchmarks/indirect.hpp"
#include "benchmarks/suite.hpp"
#include "benchmarks/timing.hpp"

#include <chiaro/gl/sky.hpp>

#include <chrono>

namespace bench {
namespace {

/// A noisy sky with a sun. The time to filter one does not depend on what it shows.
std::vector<float> panorama(int width) {
    support::hall::Sequence random(1);
    std::vector<float> pixels(static_cast<std::size_t>(3 * width * width / 2));
    for (float& value : pixels) {
        value = random.uniform(0, 1);
    }
    pixels[pixels.size() / 3 + 100] = 7e4f;
    return pixels;
}

void timeFiltering(const Settings& settings, Report& report) {
    report.table("Sky: from pixels in memory to a finished GPU",
                 {"picture", "first ms", "later ms"});
    for (const int width : {1024, 4096}) {
        const std::vector<float> pixels = panorama(width);
        const chiaro::SkyImage image{pixels, width, width / 2};
        const chiaro::gl::Lighting lighting(support::HeadlessContext::getProcAddress);
        glFinish();
        const auto start = std::chrono::steady_clock::now();
        chiaro::gl::Sky sky(lighting, image);
        glFinish();
        const std::chrono::duration<double, std::milli> first =
            std::chrono::steady_clock::now() - start;
        const double later = timeCpu(
            [&] {
                sky.set(image);
                glFinish();
            },
            std::min(settings.frames, 7));
        report.row({std::to_string(width).append("x").append(std::to_string(width / 2)),
                    first.count(), later});
    }
}

void run(const Settings& settings, Report& report) {
    LitHall hall(settings);
    const double plain = hall.timeShading();
    const std::vector<float> pixels = panorama(1024);
    const chiaro::gl::Sky sky(hall.lighting, chiaro::SkyImage{pixels, 1024, 512});
    const double lit = hall.timeShading();
    report.table("Sky: shading the hall with 8 lights", {"without ms", "with ms", "added %"});
    report.row({plain, lit, 100 * (lit / plain - 1)});

    timeFiltering(settings, report);
}

const bool added = addSuite("sky", run);

} // namespace
} // namespace bench
