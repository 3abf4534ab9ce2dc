#pragma once

#include "benchmarks/scenes.hpp"
#include "support/program.hpp"
#include "support/target.hpp"

#include <span>

namespace bench {

using Image = std::vector<glm::vec4>;

/// Draws a scene as an engine with a depth pre-pass would, into RGBA16F.
class Stage {
public:
    Stage(std::span<const Vertex> triangles, glm::ivec2 size);

    /// A program for `shade`. The fragment shader gets `position`, `normal` and `material`, after
    /// lighting.glsl, and writes `color`.
    [[nodiscard]] static support::Program
    program(std::string_view fragment, const chiaro::Features& features = {}, int version = 330);

    void setMaterial(const chiaro::Material& material);

    /// Sets the camera and draws the depth pre-pass.
    void look(const chiaro::View& view);

    /// Shades each visible pixel once.
    void shade(GLuint program) const;

    /// What a program writes, as floats; zero where there is no surface.
    [[nodiscard]] Image capture(GLuint program) const;

    /// What each pixel shows; the normal is zero where there is no surface.
    [[nodiscard]] std::vector<chiaro::Surface> surfaces() const;

    /// Draws the triangles with the current state.
    void drawTriangles() const;

    [[nodiscard]] const chiaro::View& view() const { return view_; }
    [[nodiscard]] glm::ivec2 size() const { return target_.size(); }
    [[nodiscard]] GLuint depth() const { return target_.depth(); }

private:
    void draw(const support::Target& target, GLuint program) const;

    support::Target target_;
    support::Target exactTarget_;
    support::Buffer vertices_;
    support::VertexArray layout_;
    support::Buffer uniforms_;
    GLsizei vertexCount_;
    support::Program depthOnly_;
    support::Program positions_;
    support::Program normals_;
    chiaro::View view_;
};

/// Throws unless each channel of the two pictures is within 0.1%.
void requireSameImage(const Image& image, const Image& reference, const std::string& what);

} // namespace bench
