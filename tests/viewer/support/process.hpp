#pragma once

#include "support/folder.hpp"

#include <cstdint>

namespace viewer::test {

/// The path of one of the project's programs.
[[nodiscard]] std::string program(const std::string& name);

/// A running program, which is ended with this object.
class Process {
public:
    explicit Process(std::vector<std::string> command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Returns the exit status, or -1 after a crash.
    int wait();

    /// What it has written so far.
    [[nodiscard]] std::string output() const { return written("output"); }
    [[nodiscard]] std::string errors() const { return written("errors"); }

private:
    [[nodiscard]] std::string written(const char* stream) const;

    Folder streams_;
    std::intptr_t id_ = 0; ///< On Windows, a handle.
};

} // namespace viewer::test
