#include "support/process.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ; // no header of macOS declares it
#endif

#include <utility>

namespace viewer::test {

std::string program(const std::string& name) {
    return CHIARO_PROGRAMS "/" + name;
}

#ifdef _WIN32

Process::Process(std::vector<std::string> command) {
    std::string line;
    for (const std::string& word : command) {
        line.append("\"").append(word).append("\" "); // no test has a quote in an argument
    }
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const auto openStream = [&](const char* name) {
        return CreateFileW((streams_ / name).c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                           CREATE_ALWAYS, 0, nullptr);
    };
    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = openStream("output");
    start.hStdError = openStream("errors");
    PROCESS_INFORMATION started{};
    const BOOL runs = CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                                     nullptr, &start, &started);
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    if (runs == FALSE) {
        throw std::runtime_error("cannot start " + command[0]);
    }
    CloseHandle(started.hThread);
    id_ = reinterpret_cast<std::intptr_t>(started.hProcess);
}

Process::~Process() {
    if (id_ != 0) {
        TerminateProcess(reinterpret_cast<HANDLE>(id_), 1);
        wait();
    }
}

int Process::wait() {
    const auto process = reinterpret_cast<HANDLE>(std::exchange(id_, 0));
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status < 256 ? static_cast<int>(status) : -1;
}

#else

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
    pid_t id = 0;
    const int error = posix_spawnp(&id, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), command[0]);
    }
    id_ = id;
}

Process::~Process() {
    if (id_ != 0) {
        kill(static_cast<pid_t>(id_), SIGTERM);
        wait();
    }
}

int Process::wait() {
    int status = 0;
    waitpid(static_cast<pid_t>(std::exchange(id_, 0)), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

#endif

std::string Process::written(const char* stream) const {
    return fs::is_empty(streams_ / stream) ? "" : readFile(streams_ / stream);
}

} // namespace viewer::test
