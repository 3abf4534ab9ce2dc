#pragma once

#include <chiaro/srgb.hpp>
#include <chiaro/tone_mapping.hpp>

#include <vector>

namespace support {

/// How two pictures in linear light compare on a display: tone mapped, in sRGB.
struct Likeness {
    std::size_t shown = 0;     ///< Pixels that are not black in the reference.
    std::size_t differing = 0; ///< By more than 1/255.

    /// What deferred lighting promises.
    [[nodiscard]] bool isCloseEnough() const { return shown > 0 && differing * 1000 <= shown; }
};

[[nodiscard]] inline Likeness likenessOf(const std::vector<glm::vec4>& picture,
                                         const std::vector<glm::vec4>& reference) {
    const auto displayed = [](glm::vec3 color) {
        return 255.f * chiaro::linearToSrgb(glm::clamp(chiaro::toneMapNeutral(color), 0.f, 1.f));
    };
    Likeness likeness;
    for (std::size_t i = 0; i < reference.size(); ++i) {
        const glm::vec3 difference = glm::abs(displayed(picture.at(i)) - displayed(reference[i]));
        likeness.shown += glm::vec3(reference[i]) != glm::vec3(0) ? 1 : 0;
        likeness.differing += glm::all(glm::lessThanEqual(difference, glm::vec3(1))) ? 0 : 1;
    }
    return likeness;
}

} // namespace support
