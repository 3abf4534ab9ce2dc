#include "shadows/map.hpp"

namespace chiaro::gl::internal {

void Map::patch(const Bounds& bounds) {
    Vec2 low(1);
    Vec2 high(-1);
    for (int corner = 0; corner < 8; ++corner) {
        const Vec4 clip = camera.viewProjection * Vec4(bounds.corner(corner), 1);
        // A box that reaches behind the light may show anywhere.
        low = clip.w > 0 ? glm::min(low, Vec2(clip) / clip.w) : Vec2(-1);
        high = clip.w > 0 ? glm::max(high, Vec2(clip) / clip.w) : Vec2(1);
    }
    const auto texel = [this](Vec2 ndc, int margin) {
        const Vec2 share = glm::clamp(ndc, -1.0f, 1.0f) * 0.5f + 0.5f;
        return glm::clamp(IVec2(share * static_cast<float>(tile.size)) + margin, 0, tile.size);
    };
    const bool isFirst = state == State::Current;
    patchLow = isFirst ? texel(low, -1) : glm::min(patchLow, texel(low, -1));
    patchHigh = isFirst ? texel(high, 2) : glm::max(patchHigh, texel(high, 2));
    state = std::max(state, State::Patchy);
}

} // namespace chiaro::gl::internal
