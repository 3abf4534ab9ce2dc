#pragma once

// A small engine in plain OpenGL 3.3. Its objects last as long as their context.

#include "verdict.hpp"

namespace host {

/// The scene's triangles on the GPU.
class Geometry {
public:
    explicit Geometry(const Courtyard& scene);

    void draw(unsigned program, const chiaro::Mat4& toClip) const;

    /// They refer to this object.
    [[nodiscard]] Callbacks callbacks() const;

private:
    unsigned layout_ = 0;
    int count_ = 0;
    unsigned depthOnly_;
    unsigned capture_;
};

/// Draws square frames of one view: `drawPrepass`, `Lighting::update`, `Lighting::bind`, then
/// `drawForward` or `Deferred::light`.
class Renderer {
public:
    Renderer(const Geometry& geometry, const chiaro::gl::Lighting& lighting, int side,
             int samples = 0);

    /// Fills the G-buffer, and leaves a framebuffer bound for `Deferred::light`.
    void drawPrepass(const chiaro::View& view) const;
    void drawForward(const chiaro::View& view) const;

    /// All the steps.
    void draw(Rig& rig, const Courtyard& scene, const chiaro::View& view, Path path) const;

    [[nodiscard]] Frame read() const;
    [[nodiscard]] const chiaro::gl::GBuffer& gBuffer() const { return gBuffer_; }
    [[nodiscard]] unsigned forwardProgram() const { return forward_; }

private:
    const Geometry& geometry_;
    int side_;
    unsigned prepass_;
    unsigned forward_;
    unsigned whole_ = 0;
    unsigned colorOnly_ = 0;
    unsigned resolved_ = 0;
    chiaro::gl::GBuffer gBuffer_;
};

/// Draws the courtyard by both paths in the current context, and prints how it compares with the
/// CPU. Returns an exit status.
[[nodiscard]] int drawAndJudge(const chiaro::gl::Loader& loader);

} // namespace host
