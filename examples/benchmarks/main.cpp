// chiaro-bench: times the library beside what one would use in its place.

#include "benchmarks/suite.hpp"
#include "support/headless.hpp"

#include <CLI/CLI.hpp>
#include <glad/gl.h>

#include <fstream>
#include <iostream>

namespace {

int run(int argc, char** argv) {
    bench::Settings settings;
    std::vector<std::string> names{"lights"};
    std::array<int, 2> size{settings.size.x, settings.size.y};
    std::string json;

    CLI::App app("Times Chiaro beside what one would use in its place.");
    app.option_defaults()->always_capture_default();
    app.add_option("suites", names, "What to measure")->check(CLI::IsMember(bench::suites()));
    app.add_option("--size", size, "Picture size, WxH")->delimiter('x')->check(CLI::Range(1, 8192));
    app.add_option("--frames", settings.frames, "Timed frames for each figure")
        ->check(CLI::Range(1, 1000));
    app.add_option("--lights", settings.lightCounts, "Light counts")
        ->delimiter(',')
        ->check(CLI::Range(1, 1 << 24));
    app.add_option("--scene", settings.scenes, "hall, field, poles, mixed or an OBJ file");
    app.add_option("--json", json, "Write the tables to this file");
    app.add_option("--plot", settings.plot, "Draw the first scene's times into this SVG file");
    CLI11_PARSE(app, argc, argv)
    settings.size = {size[0], size[1]};

    const support::HeadlessContext context;
    const std::string renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    std::cout << renderer << ", " << size[0] << "x" << size[1] << '\n';
    bench::Report report;
    for (const std::string& name : names) {
        bench::suites().at(name)(settings, report);
    }
    if (!json.empty() && !(std::ofstream(json) << report.json(renderer) << std::endl)) {
        throw std::runtime_error("cannot write " + json);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "chiaro-bench: " << error.what() << '\n';
        return 1;
    }
}
