#pragma once

#include <cstddef>
#include <optional>

namespace chiaro::test {

/// How often this thread has called `operator new`.
[[nodiscard]] std::size_t allocationCount();

/// What the program and its static libraries hold from `operator new`; the driver is left out.
/// Only on Linux can the two be told apart.
[[nodiscard]] std::optional<std::size_t> allocatedBytes();

template <class Work>
[[nodiscard]] std::size_t allocationsIn(const Work& work) {
    const std::size_t before = allocationCount();
    work();
    return allocationCount() - before;
}

} // namespace chiaro::test
