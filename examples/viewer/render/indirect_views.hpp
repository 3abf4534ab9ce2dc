#pragma once

#include "support/objects.hpp"
#include "support/program.hpp"
#include "viewer/scene/camera.hpp"

#include <chiaro/gl/lighting.hpp>
#include <chiaro/probe_lattice.hpp>

namespace viewer {

/// Draws the sky and the probes themselves. Each needs its feature on, and the lighting bound.
class IndirectViews {
public:
    explicit IndirectViews(const chiaro::gl::Lighting& lighting) : lighting_(lighting) {}

    /// Wherever the depth buffer is empty.
    void drawSky(const Camera& camera, glm::ivec2 size);

    void drawProbes(const chiaro::ProbeLattice& lattice, const Camera& camera,
                    const glm::mat4& toClip);

private:
    /// Compiles it on first use.
    const support::Program& use(std::optional<support::Program>& program, const char* vertex,
                                const char* fragment) const;

    const chiaro::gl::Lighting& lighting_;
    std::optional<support::Program> sky_;
    std::optional<support::Program> probes_;
    support::BlankVertices noVertices_;
};

} // namespace viewer
