#pragma once

#include "support/objects.hpp"
#include "support/program.hpp"

#include <chiaro/gl/bounce.hpp>

#include <vector>

namespace chiaro::test {

struct PaintedVertex {
    Vec3 position;
    Vec3 albedo;
    Vec3 emission;
};

/// Three for each triangle.
using PaintedTriangles = std::vector<PaintedVertex>;

/// Adds the six faces of a box, placed by a matrix.
void addBox(PaintedTriangles& triangles, const Bounds& box, Vec3 albedo, Vec3 emission = Vec3(0),
            const Mat4& placement = Mat4(1));

[[nodiscard]] Bounds boundsOf(std::span<const PaintedVertex> vertices);

/// A small engine: matt triangles on the GPU, in chunks that it culls.
class PaintedScene {
public:
    explicit PaintedScene(const PaintedTriangles& triangles, Model model = Model::Lambert);

    void set(const PaintedTriangles& triangles);

    /// For a probe or a shadow map.
    void draw(const MapCamera& camera) const;

    /// Options that draw this scene, with a budget that does all there is to do in each frame.
    [[nodiscard]] gl::BounceOptions bounceOptions(int probes) const;

private:
    support::Buffer vertices_;
    support::VertexArray layout_;
    support::Program program_;
    std::vector<Bounds> chunks_;
    GLsizei count_ = 0;
    Bounds bounds_;
};

/// Updates until the bounce has settled, and returns how many frames that took.
int settle(gl::Lighting& lighting, const gl::Bounce& bounce, const LightSet& lights = {},
           const View& view = {});

} // namespace chiaro::test
