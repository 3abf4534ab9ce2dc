#include "shadows/shadow_view.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace chiaro::gl::internal {

void ShadowView::watch(const View& view, const CascadeOptions& cascades,
                       std::span<const float> seen) {
    if (view.viewport.width == 0 || view.viewport.height == 0) {
        volume.reset();
        slices = {};
        return;
    }
    volume.emplace(view);
    if (!seen.empty()) {
        volume->typicalDepth = seen[seen.size() / 2];
    }
    slices = sliceView(*volume, cascades, seen, slices);
    extent = volume->extent();
    if (cascades.scene && Extent(*cascades.scene).radius < extent.radius) {
        extent = Extent(*cascades.scene);
    }
}

void ShadowView::watch(const std::optional<Bounds>& region) {
    View view{.viewport = {}};
    if (region) {
        constexpr int pixels = 448;
        const detail::Box box = detail::padded({region->low, region->high}, 0);
        const Vec3 half = (box.high - box.low) / 2.0f;
        view = {.view = glm::translate(Mat4(1), -(box.low + half)),
                .projection = glm::scale(Mat4(1), 1.0f / half),
                .viewport = {0, 0, pixels, pixels}};
    }
    watch(view, {.count = 1, .scene = region}, {});
}

Extent extentOf(std::span<const ShadowView> views) {
    std::optional<Extent> all;
    for (const ShadowView& shadowView : views) {
        if (shadowView.volume) {
            const Extent& own = shadowView.extent;
            all = all.value_or(own);
            all->radius =
                std::max(all->radius, glm::distance(all->center, own.center) + own.radius);
        }
    }
    return all.value_or(Extent());
}

} // namespace chiaro::gl::internal
