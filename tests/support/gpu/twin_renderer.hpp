#pragma once

#include "support/g_buffer_target.hpp"
#include "support/gpu/triangles.hpp"

#include <gtest/gtest.h>

#include <optional>

namespace chiaro::test {

using Frame = std::vector<Vec4>;

/// An engine that draws one scene forward or deferred: boxes around the origin, with rippled
/// normals, a material of every model and paint that varies in every factor.
class TwinRenderer {
public:
    /// For the features that the lighting has now.
    TwinRenderer(gl::Lighting& lighting, const LightSet& lights, int samples = 0,
                 GLenum depthFormat = GL_DEPTH_COMPONENT32F);

    [[nodiscard]] static Corners corners();

    /// The five materials, of which the engine has a copy of its own.
    [[nodiscard]] static std::vector<Material> materials();

    /// `output.debugView` and `debugLight` apply.
    [[nodiscard]] Frame forward(const View& view, const gl::DeferredOutput& output = {});

    [[nodiscard]] Frame deferred(gl::Deferred& pass, const View& view,
                                 const gl::DeferredOutput& output = {});

    /// The first half of `deferred`: all is then bound for `Deferred::light`.
    void drawGBuffer(const View& view);

    /// A draw buffer of the two that there are, resolved.
    [[nodiscard]] Frame read(int attachment = 0) const;

    [[nodiscard]] const gl::GBuffer& gBuffer() const { return gBuffer_.textures(); }

private:
    void clear(const View& view) const;
    void draw(GLuint program, const View& view) const;

    gl::Lighting& lighting_;
    const LightSet& lights_;
    Triangles triangles_{corners()};
    support::Buffer materials_;
    support::Target target_;
    support::GBufferTarget gBuffer_;
    std::optional<support::Program> forward_;
    std::optional<support::Program> debugging_;
    support::Program writing_;
};

/// Succeeds if 99.9% of the pixels that are not black are within 1/255 of the expected ones as a
/// display shows them, and there are enough of those to tell.
[[nodiscard]] testing::AssertionResult looksTheSame(const Frame& actual, const Frame& expected);

} // namespace chiaro::test
