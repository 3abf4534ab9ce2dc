#include "support/gpu/painted_scene.hpp"

#include "support/gpu/triangles.hpp"

#include <stdexcept>

namespace chiaro::test {
namespace {

constexpr GLsizei chunkSize = 3 * 64;

constexpr const char* vertexShader = R"(#version 330 core
    uniform mat4 toClip;
    layout(location = 0) in mat3 vertex;
    out mat3 painted;
    void main() {
        painted = vertex;
        gl_Position = toClip * vec4(vertex[0], 1);
    })";

constexpr const char* fragmentShader = R"(#version 330 core
    #include "chiaro/capture.glsl"
    in mat3 painted;
    void main() {
        ChiaroMaterial material = chiaro_material();
        material.diffuse = painted[1];
        material.emission = painted[2];
        chiaro_capture(material, painted[0]);
    })";

} // namespace

void addBox(PaintedTriangles& triangles, const Bounds& box, Vec3 albedo, Vec3 emission,
            const Mat4& placement) {
    for (const Vec3 corner : cornersOf({box})) {
        triangles.push_back({Vec3(placement * Vec4(corner, 1)), albedo, emission});
    }
}

Bounds boundsOf(std::span<const PaintedVertex> vertices) {
    Bounds bounds{Vec3(FLT_MAX), Vec3(-FLT_MAX)};
    for (const PaintedVertex& vertex : vertices) {
        bounds = {glm::min(bounds.low, vertex.position), glm::max(bounds.high, vertex.position)};
    }
    return bounds;
}

PaintedScene::PaintedScene(const PaintedTriangles& triangles, Model model)
    : program_(vertexShader, fragmentShader, {.models = {model}}) {
    set(triangles);
    glBindVertexArray(layout_);
    for (GLuint column = 0; column < 3; ++column) {
        glEnableVertexAttribArray(column);
        glVertexAttribPointer(column, 3, GL_FLOAT, GL_FALSE, sizeof(PaintedVertex),
                              reinterpret_cast<const void*>(column * sizeof(Vec3)));
    }
}

void PaintedScene::set(const PaintedTriangles& triangles) {
    const std::span vertices(triangles);
    count_ = static_cast<GLsizei>(vertices.size());
    bounds_ = boundsOf(vertices);
    chunks_.clear();
    for (GLsizei first = 0; first < count_; first += chunkSize) {
        chunks_.push_back(boundsOf(vertices.subspan(first, std::min(chunkSize, count_ - first))));
    }
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(),
                 GL_STATIC_DRAW);
}

void PaintedScene::draw(const MapCamera& camera) const {
    glUseProgram(program_);
    glUniformMatrix4fv(program_.uniform("toClip"), 1, GL_FALSE, &camera.viewProjection[0][0]);
    glBindVertexArray(layout_);
    GLsizei first = 0;
    for (const Bounds& chunk : chunks_) {
        if (camera.bounds.overlaps(chunk)) {
            glDrawArrays(GL_TRIANGLES, first, std::min(chunkSize, count_ - first));
        }
        first += chunkSize;
    }
}

gl::BounceOptions PaintedScene::bounceOptions(int probes) const {
    return {.draw = [this](const gl::BouncePass& pass) { draw(pass); },
            .bounds = bounds_,
            .probes = probes,
            .budget = {probes, probes}};
}

int settle(gl::Lighting& lighting, const gl::Bounce& bounce, const LightSet& lights,
           const View& view) {
    for (int frames = 1; frames < 1000; ++frames) {
        lighting.update(lights, view);
        if (bounce.progress().settled) {
            return frames;
        }
    }
    throw std::runtime_error("the bounce does not settle");
}

} // namespace chiaro::test
