#pragma once

#include "benchmarks/stage.hpp"

#include <chiaro/gl/deferred.hpp>

namespace bench {

/// The usual ways to keep a light's volume from shading pixels that it does not hold.
enum class Rejection {
    BackFaces,  ///< One instanced draw of each shape; skips what lies behind a volume.
    FrontFaces, ///< Likewise for what lies in front of it, unless the eye is inside.
    Stencil,    ///< Two draws for each light; skips both.
};

/// Classic deferred lighting: each light adds itself by drawing a tight sphere or cone. It reads
/// the same G-buffer as Chiaro and shades with the same formulas, for the stage's one material.
class LightVolumes {
public:
    /// For the stage's present view, into a target of its own. The lights in view are found and
    /// uploaded here, off the clock. Cutoffs must be under 90 degrees.
    LightVolumes(const Stage& stage, const chiaro::LightSet& lights, GLenum format);

    /// Adds the light to what the target has.
    void draw(const chiaro::gl::GBuffer& gBuffer, Rejection rejection) const;

    [[nodiscard]] const support::Target& target() const { return target_; }

private:
    /// A run of the instance buffer with one shape.
    struct Batch {
        bool cones = false;
        bool holdsEye = false; ///< Or may reach the near plane.
        GLuint first = 0;
        GLsizei count = 0;
    };

    void upload(const chiaro::View& view, const chiaro::LightSet& lights);
    void drawShapes(const Batch& batch) const;
    void drawStencilled(const Batch& batch) const;

    support::Target target_;
    support::Renderbuffer depthAndStencil_;
    support::Program marking_;
    support::Program shading_;
    support::Buffer shapes_;
    support::Buffer instances_;
    support::VertexArray layout_;
    GLsizei sphereSize_ = 0;
    GLsizei coneSize_ = 0;
    std::vector<Batch> batches_;
};

} // namespace bench
