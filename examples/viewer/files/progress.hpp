#pragma once

#include <functional>
#include <string>

namespace viewer {

/// Told what a load is doing and the share of that which is done. It may throw to stop the load.
using Progress = std::function<void(const std::string& stage, float done)>;

[[nodiscard]] inline float share(std::size_t done, std::size_t all) {
    return static_cast<float>(done) / static_cast<float>(all);
}

} // namespace viewer
