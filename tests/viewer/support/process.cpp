#include "support/process.hpp"

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <utility>

namespace viewer::test {

std::string program(const std::string& name) {
    return CHIARO_PROGRAMS "/" + name;
}

Process::Process(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    std::transform(command.begin(), command.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    const fs::path output = streams_.write("output", "");
    const fs::path errors = streams_.write("errors", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY, 0);
    const int error =
        posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), command[0]);
    }
}

Process::~Process() {
    if (id_ != 0) {
        kill(id_, SIGTERM);
        wait();
    }
}

int Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

std::string Process::written(const char* stream) const {
    return fs::is_empty(streams_ / stream) ? "" : readFile(streams_ / stream);
}

} // namespace viewer::test
