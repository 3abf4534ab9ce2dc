#pragma once

#include "viewer/scene/scene.hpp"

namespace viewer {

/// Gathers a file's encoded textures, to decode them side by side.
class TextureQueue {
public:
    explicit TextureQueue(Scene& scene) : scene_(scene) {}

    /// The index of an image that `decode` fills. With no bytes, or in a format that we cannot
    /// read, it is left out with a warning.
    std::optional<std::size_t> add(const std::string& name, std::string bytes);

    /// Throws if one is damaged.
    void decode();

private:
    struct Encoded {
        std::string subject;
        std::string bytes;
        std::size_t image;
    };

    Scene& scene_;
    std::vector<Encoded> waiting_;
};

} // namespace viewer
