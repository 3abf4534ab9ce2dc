#pragma once

#include "support/process.hpp"

struct _XDisplay;

namespace viewer::test {

/// A program's window on the X display, seen and worked as a user would.
class OpenWindow {
public:
    /// Starts the program and waits for a window with this in its title.
    OpenWindow(std::vector<std::string> command, const std::string& title);

    [[nodiscard]] Image screenshot() const;
    [[nodiscard]] std::string title() const;

    /// Runs xdotool, with "WINDOW" standing for this window.
    std::string xdotool(std::vector<std::string> arguments) const;

    /// Moves the pointer to a place and waits for what is there to light up; then clicks it.
    void click(glm::ivec2 place) const;

    /// Drops a file on the window, as a file manager does.
    void drop(const fs::path& file) const;

    /// Presses Escape, and returns the exit status.
    int close();

    Process process;

private:
    std::unique_ptr<_XDisplay, int (*)(_XDisplay*)> display_;
    unsigned long window_ = 0;
};

/// Whether a condition comes true before a deadline that only a hang would reach.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

} // namespace viewer::test
