#pragma once

#include "benchmarks/report.hpp"

#include <glm/glm.hpp>

#include <map>
#include <string>
#include <vector>

namespace bench {

/// The command line. A suite reads what applies to it.
struct Settings {
    glm::ivec2 size{1920, 1080};
    int frames = 24; ///< Timed frames for each figure; fewer where they are slow.
    std::vector<std::size_t> lightCounts{1, 8, 64, 1024, 4096, 16384, 65536};
    std::vector<std::string> scenes{"hall"}; ///< Built-in names, or paths of OBJ files.
    std::string plot;                        ///< Where the plot goes, if anywhere.
};

/// Runs with an OpenGL context current. Throws if a picture is wrong.
using Suite = void (*)(const Settings&, Report&);

inline std::map<std::string, Suite>& suites() {
    static std::map<std::string, Suite> all;
    return all;
}

/// A suite's file ends with `const bool added = addSuite("name", run);`.
inline bool addSuite(const char* name, Suite suite) noexcept {
    return suites().emplace(name, suite).second;
}

} // namespace bench
