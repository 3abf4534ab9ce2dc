#pragma once

#include <cstddef>

namespace chiaro::test {

/// How often this thread has called `operator new`.
[[nodiscard]] std::size_t allocationCount();

template <class Work>
[[nodiscard]] std::size_t allocationsIn(const Work& work) {
    const std::size_t before = allocationCount();
    work();
    return allocationCount() - before;
}

} // namespace chiaro::test
