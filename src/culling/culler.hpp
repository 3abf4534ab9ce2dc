#pragma once

#include "frame/light_buffer.hpp"

#include <chiaro/detail/camera.hpp>
#include <chiaro/detail/culling/binning.hpp>
#include <chiaro/gl/lighting.hpp>

namespace chiaro::gl::internal {

/// The cells and the pool of lists of one view, as bindings/scene.glsl describes them. Every culler
/// fills the same ones, so that what a host has bound stays good.
struct LightLists {
    /// Starts with just the empty list.
    explicit LightLists(const Gl& gl) : cells(gl, GL_R32I), pool(gl, GL_R32I) {
        pool.write(0, std::array{CHIARO_END_ENTRY});
    }

    TextureBuffer<int> cells; ///< In the format that the culler sets.
    TextureBuffer<int> pool;
};

struct CullingInput {
    const detail::LightRows& lights;
    const LightBuffer& uploaded;
    const detail::Camera& camera;
    Viewport viewport;
    DepthTexture depth;
};

/// One way of sorting the lights of limited range into the cells of one view.
class Culler {
public:
    Culler() = default;
    Culler(const Culler&) = delete;
    Culler& operator=(const Culler&) = delete;
    virtual ~Culler() = default;

    /// Takes all the memory that `fill` needs, and sets the fields of `scene` that will lead to the
    /// lists. Shaders see no change yet.
    virtual void plan(const CullingInput& input, LightLists& lists, detail::SceneData& scene) = 0;

    /// Once the lights are uploaded.
    virtual void fill(const CullingInput& input, LightLists& lists) = 0;
};

[[nodiscard]] std::unique_ptr<Culler> makeCpuCuller(const Gl& gl);

} // namespace chiaro::gl::internal
