#include "viewer/window/loading.hpp"

namespace viewer {

Loading::Loading(const Options& options)
    : scene_(std::async(std::launch::async, [this, options] {
          return sceneFor(options, std::bind_front(&Loading::note, this));
      })) {}

Loading::~Loading() {
    const std::scoped_lock lock(mutex_);
    abandoned_ = true;
}

Loading::Status Loading::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

bool Loading::isDone() const {
    return scene_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Loading::note(const std::string& stage, float done) {
    const std::scoped_lock lock(mutex_);
    if (abandoned_) {
        throw std::runtime_error("the load was abandoned");
    }
    status_ = {stage, done};
}

} // namespace viewer
