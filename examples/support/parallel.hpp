#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace support {

/// Calls `work(index)` for each index below `count`, on every core. What it throws comes out here.
template <class Work>
void inParallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), count)) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

} // namespace support
