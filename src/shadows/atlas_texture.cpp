#include "shadows/atlas_texture.hpp"

#include "device/draw_state.hpp"
#include "device/memory.hpp"

namespace chiaro::gl::internal {
namespace {

std::size_t areaOf(int size) {
    return static_cast<std::size_t>(size) * static_cast<std::size_t>(size);
}

} // namespace

AtlasTexture::AtlasTexture(const Gl& gl)
    : gl_(gl), maps_(gl), statics_(gl), comparing_(gl), plain_(gl) {
    gl.SamplerParameteri(comparing_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.SamplerParameteri(comparing_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl.SamplerParameteri(comparing_, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    gl.SamplerParameteri(plain_, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.SamplerParameteri(plain_, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    resize(smallestMap);
}

int AtlasTexture::resize(int size) {
    while (!resize(maps_, size)) {
        size /= 2;
        if (size < smallestMap) {
            failForMemory("shadow maps");
        }
    }
    return size;
}

bool AtlasTexture::resize(Layer& layer, int size) const {
    layer.size = 0;
    const MemoryWatch memory(gl_);
    {
        const TransferState transfers(gl_);
        const BoundTexture texture(gl_, 0, GL_TEXTURE_2D, layer.texture);
        gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size, size, 0, GL_DEPTH_COMPONENT,
                       GL_FLOAT, nullptr);
        gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    }
    if (memory.ranOut()) {
        return false;
    }

    const DrawState state(gl_);
    gl_.BindFramebuffer(GL_FRAMEBUFFER, layer.framebuffer);
    gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, layer.texture, 0);
    gl_.DrawBuffer(GL_NONE);
    gl_.ReadBuffer(GL_NONE);
    const GLfloat farthest = 1;
    gl_.ClearBufferfv(GL_DEPTH, 0, &farthest);
    layer.size = memory.ranOut() ? 0 : size; // some drivers take it only at the first use
    return layer.size > 0;
}

void AtlasTexture::draw(std::span<Map* const> maps, const Draw& drawCasters) {
    if (maps.empty()) {
        return;
    }
    const DrawState state(gl_);
    // All static layers first, so that the framebuffer changes seldom.
    bool hasRoom = true;
    for (Map* map : maps) {
        if (map->state == Map::State::Patchy && !map->hasStaticLayer) {
            hasRoom = hasRoom && (statics_.size == maps_.size || resize(statics_, maps_.size));
            if (hasRoom) {
                drawPass(state, *map, Casters::Static, drawCasters);
                map->hasStaticLayer = true;
            } else {
                map->spoil(Map::State::Outdated);
            }
        }
    }
    state.neutralise();
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, maps_.framebuffer);
    for (const Map* map : maps) {
        if (map->state == Map::State::Patchy) {
            const IVec2 low = map->tile.corner() + map->patchLow;
            const IVec2 high = map->tile.corner() + map->patchHigh;
            gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, statics_.framebuffer);
            gl_.BlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y,
                                GL_DEPTH_BUFFER_BIT, GL_NEAREST);
        }
    }
    for (Map* map : maps) {
        drawPass(state, *map, map->state == Map::State::Patchy ? Casters::Moving : Casters::All,
                 drawCasters);
        map->state = Map::State::Current;
    }
}

void AtlasTexture::drawPass(const DrawState& state, const Map& map, Casters casters,
                            const Draw& drawCasters) const {
    state.neutralise();
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER,
                        (casters == Casters::Static ? statics_ : maps_).framebuffer);
    const IVec2 corner = map.tile.corner();
    gl_.Viewport(corner.x, corner.y, map.tile.size, map.tile.size);
    gl_.Enable(GL_SCISSOR_TEST);
    if (casters == Casters::Moving) {
        const IVec2 size = glm::max(map.patchHigh - map.patchLow, 0);
        gl_.Scissor(corner.x + map.patchLow.x, corner.y + map.patchLow.y, size.x, size.y);
    } else {
        gl_.Scissor(corner.x, corner.y, map.tile.size, map.tile.size);
        const GLfloat farthest = 1;
        gl_.ClearBufferfv(GL_DEPTH, 0, &farthest);
    }
    gl_.Enable(GL_DEPTH_TEST);
    gl_.Enable(GL_POLYGON_OFFSET_FILL);
    gl_.PolygonOffset(map.slopeBias, 0);
    if (map.flattensCasters) {
        gl_.Enable(GL_DEPTH_CLAMP);
    }
    drawCasters({map.camera, map.light, casters});
}

std::vector<float> AtlasTexture::read() const {
    std::vector<float> depths(areaOf(maps_.size));
    const TransferState transfers(gl_);
    const BoundTexture texture(gl_, 0, GL_TEXTURE_2D, maps_.texture);
    const MemoryWatch memory(gl_);
    gl_.GetTexImage(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    memory.require("a snapshot");
    return depths;
}

std::size_t AtlasTexture::bytes() const {
    return sizeof(float) * (areaOf(maps_.size) + areaOf(statics_.size));
}

} // namespace chiaro::gl::internal
