#pragma once

#include "light_buffer.hpp"

#include <chiaro/detail/binning.hpp>
#include <chiaro/detail/camera.hpp>
#include <chiaro/gl/lighting.hpp>

namespace chiaro::gl::internal {

/// The cells and the pool of lists of one view, as scene_data.glsl describes them.
struct LightLists {
    explicit LightLists(const Gl& gl) : cells(gl, GL_RGBA32I), pool(gl, GL_R32I) {}

    TextureBuffer<IVec4> cells;
    TextureBuffer<int> pool; ///< Shaders read one entry past a list, so the last one stays free.
};

struct CullingInput {
    const detail::LightRows& lights;
    const LightBuffer& uploaded;
    detail::LightSurvey survey;
    const detail::Camera& camera;
    Viewport viewport;
    DepthTexture depth;
};

/// One way of sorting lights into cells.
class Culler {
public:
    Culler() = default;
    Culler(const Culler&) = delete;
    Culler& operator=(const Culler&) = delete;
    virtual ~Culler() = default;

    /// Fills the lists, and the fields of `scene` that lead to them.
    virtual void cull(const CullingInput& input, LightLists& lists, detail::SceneData& scene) = 0;
};

[[nodiscard]] std::unique_ptr<Culler> makeCpuCuller(const Gl& gl);

} // namespace chiaro::gl::internal
