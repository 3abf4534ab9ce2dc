#pragma once

#include "support/objects.hpp"
#include "support/program.hpp"

#include <chiaro/bounds.hpp>

#include <vector>

namespace chiaro::test {

/// Three for each triangle, anticlockwise from the front.
using Corners = std::vector<Vec3>;

/// The boxes' faces, facing out.
[[nodiscard]] Corners cornersOf(const std::vector<Bounds>& boxes);

/// Triangles on the GPU.
class Triangles {
public:
    explicit Triangles(const Corners& corners = {});

    void set(const Corners& corners);

    /// With the current program, which gets the position as attribute 0.
    void draw() const;

    /// With a program that writes nothing but depth.
    void drawDepth(const Mat4& toClip) const;

private:
    support::Buffer vertices_;
    support::VertexArray layout_;
    support::Program depthOnly_;
    GLsizei count_ = 0;
};

} // namespace chiaro::test
