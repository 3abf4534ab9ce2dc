#include "support/gpu/triangles.hpp"

namespace chiaro::test {

Corners cornersOf(const std::vector<Bounds>& boxes) {
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    Corners corners;
    for (const Bounds& box : boxes) {
        for (const auto& [a, b, c, d] : faces) {
            for (const int corner : {a, b, c, a, c, d}) {
                corners.push_back(box.corner(corner));
            }
        }
    }
    return corners;
}

Triangles::Triangles(const Corners& corners)
    : depthOnly_(R"(#version 330 core
        uniform mat4 toClip;
        layout(location = 0) in vec3 position;
        void main() { gl_Position = toClip * vec4(position, 1); })",
                 "#version 330 core\nvoid main() {}") {
    set(corners);
    glBindVertexArray(layout_);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
}

void Triangles::set(const Corners& corners) {
    count_ = static_cast<GLsizei>(corners.size());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size() * sizeof(Vec3)),
                 corners.data(), GL_STATIC_DRAW);
}

void Triangles::draw() const {
    glBindVertexArray(layout_);
    glDrawArrays(GL_TRIANGLES, 0, count_);
}

void Triangles::drawDepth(const Mat4& toClip) const {
    glUseProgram(depthOnly_);
    glUniformMatrix4fv(depthOnly_.uniform("toClip"), 1, GL_FALSE, &toClip[0][0]);
    draw();
}

} // namespace chiaro::test
