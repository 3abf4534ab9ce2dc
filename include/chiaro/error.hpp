#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace chiaro {

/// Bad input, an unusable context or a lack of memory. `what()` names the cause and the fix.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

namespace detail {

/// Throws; where exceptions are off, prints and aborts.
[[noreturn]] inline void fail(const std::string& message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Error(message);
#else
    std::fprintf(stderr, "chiaro: %s\n", message.c_str());
    std::abort();
#endif
}

} // namespace detail
} // namespace chiaro
