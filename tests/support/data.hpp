#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace chiaro::test {

/// The path of an outside file. Without one, the test skips with `noData`.
[[nodiscard]] inline std::optional<std::string> dataFile(const std::string& name) {
    const char* folder = std::getenv("CHIARO_TEST_DATA");
    if (folder == nullptr || *folder == '\0') {
        return std::nullopt;
    }
    return std::string(folder).append("/").append(name);
}

inline constexpr const char* noData = "CHIARO_TEST_DATA names no folder";

} // namespace chiaro::test
