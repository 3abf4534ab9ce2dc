#pragma once

#include "viewer/options.hpp"

#include <future>
#include <mutex>

namespace viewer {

/// A scene being read on another thread, so that the window stays alive.
class Loading {
public:
    struct Status {
        std::string stage = "Starting";
        float done = 0;
    };

    explicit Loading(const Options& options);
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;

    /// Stops the load at its next report.
    ~Loading();

    [[nodiscard]] Status status() const;
    [[nodiscard]] bool isDone() const;

    /// Waits for the scene, or throws what the load threw.
    [[nodiscard]] Scene take() { return scene_.get(); }

private:
    void note(const std::string& stage, float done);

    mutable std::mutex mutex_;
    Status status_;
    bool abandoned_ = false;
    std::future<Scene> scene_; ///< Last, so that its thread ends before the rest goes.
};

} // namespace viewer
