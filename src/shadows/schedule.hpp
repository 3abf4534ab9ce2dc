#pragma once

#include "shadows/shadow_view.hpp"
#include "shadows/shadowed_light.hpp"

#include <chiaro/gl/shadows.hpp>

namespace chiaro::gl::internal {

/// The maps that one update draws, each with its camera set.
class Schedule {
public:
    void start(const ShadowOptions& options);

    /// The cascades of a view that is not watching are left for its own update, if they can be.
    void addSuns(std::span<const ShadowedLight> lights, ShadowView& shadowView, bool isWatching);

    /// A lamp is drawn with all its faces or not at all, so that they never disagree at a seam.
    void addLamps(std::span<ShadowedLight> lights, const ShadowView& view,
                  const ShadowView& region);

    [[nodiscard]] std::span<Map* const> jobs() const { return jobs_; }

    /// The maps that the budget puts off.
    [[nodiscard]] std::size_t waitingCount() const { return waitingCount_; }

private:
    void add(ShadowedLight& lamp, std::bitset<6> faces);

    bool caching_ = false;
    std::size_t budget_ = 0;
    std::uint64_t updateCount_ = 0;
    std::size_t waitingCount_ = 0;
    std::vector<Map*> jobs_;
    std::vector<std::pair<ShadowedLight*, std::bitset<6>>> outdated_; ///< Working memory.
};

} // namespace chiaro::gl::internal
