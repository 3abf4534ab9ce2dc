#pragma once

#include "device/objects.hpp"
#include "shadows/map.hpp"

#include <chiaro/gl/shadows.hpp>

namespace chiaro::gl::internal {

class DrawState;

/// The atlas on the GPU. Once moving casters are reported it has a twin, which holds maps' static
/// casters alone at the same places.
class AtlasTexture {
public:
    using Draw = decltype(ShadowOptions::draw);

    explicit AtlasTexture(const Gl& gl);

    /// Loses the contents. Where memory is short it takes a smaller size, and returns that.
    int resize(int size);

    /// Brings the maps up to date. If the callback throws, those not finished stay as they were.
    void draw(std::span<Map* const> maps, const Draw& drawCasters);

    [[nodiscard]] GLuint comparingSampler() const { return comparing_; }
    [[nodiscard]] GLuint plainSampler() const { return plain_; }

    [[nodiscard]] std::vector<float> read() const;
    [[nodiscard]] int size() const { return maps_.size; }
    [[nodiscard]] GLuint name() const { return maps_.texture; }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Layer {
        explicit Layer(const Gl& gl) : texture(gl), framebuffer(gl) {}

        Texture texture;
        Framebuffer framebuffer;
        int size = 0;
    };

    /// False for lack of memory, which leaves the layer empty.
    [[nodiscard]] bool resize(Layer& layer, int size) const;
    void drawPass(const DrawState& state, const Map& map, Casters casters,
                  const Draw& drawCasters) const;

    const Gl& gl_;
    Layer maps_;
    Layer statics_;
    Sampler comparing_;
    Sampler plain_;
};

} // namespace chiaro::gl::internal
