#include "viewer/files/texture_queue.hpp"

#include "support/parallel.hpp"
#include "viewer/files/images.hpp"

namespace viewer {

std::optional<std::size_t> TextureQueue::add(const std::string& name, std::string bytes) {
    const std::string subject = "texture \"" + name + "\"";
    if (bytes.empty() || !imageSize(bytes)) {
        scene_.warn(subject + (bytes.empty() ? " is missing" : " is not a PNG, JPEG, TGA or BMP"));
        return std::nullopt;
    }
    waiting_.push_back({subject, std::move(bytes), scene_.add(Image({1, 1}, {glm::u8vec4(0)}))});
    return waiting_.back().image;
}

void TextureQueue::decode() {
    support::inParallel(waiting_.size(), [this](std::size_t index) {
        const auto& [subject, bytes, image] = waiting_[index];
        try {
            scene_.images[image] = decodeImage(bytes);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(subject + ": " + error.what());
        }
    });
    waiting_.clear();
}

} // namespace viewer
