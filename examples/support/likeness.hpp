#pragma once

#include <chiaro/srgb.hpp>
#include <chiaro/tone_mapping.hpp>

#include <algorithm>
#include <vector>

namespace support {

/// How two pictures in linear light compare on a display: tone mapped, in sRGB.
struct Likeness {
    /// Deferred lighting promises that no more than one pixel in so many differs.
    static constexpr std::size_t oneIn = 1000;

    std::size_t shown = 0;     ///< Pixels that are not black in the reference.
    std::size_t differing = 0; ///< By more than 1/255.

    [[nodiscard]] bool isCloseEnough() const { return shown > 0 && differing * oneIn <= shown; }
};

/// In steps of 1/255, for the channel that differs most.
[[nodiscard]] inline float displayedDifference(glm::vec3 a, glm::vec3 b) {
    const auto displayed = [](glm::vec3 color) {
        return 255.f * chiaro::linearToSrgb(glm::clamp(chiaro::toneMapNeutral(color), 0.f, 1.f));
    };
    const glm::vec3 steps = glm::abs(displayed(a) - displayed(b));
    return std::isfinite(glm::dot(a + b, glm::vec3(1))) ? std::max({steps.r, steps.g, steps.b})
                                                        : INFINITY;
}

[[nodiscard]] inline Likeness likenessOf(const std::vector<glm::vec4>& picture,
                                         const std::vector<glm::vec4>& reference) {
    Likeness likeness;
    for (std::size_t i = 0; i < reference.size(); ++i) {
        likeness.shown += glm::vec3(reference[i]) != glm::vec3(0) ? 1 : 0;
        likeness.differing += displayedDifference(picture.at(i), reference[i]) <= 1 ? 0 : 1;
    }
    return likeness;
}

} // namespace support
