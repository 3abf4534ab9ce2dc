#pragma once

#include "device/objects.hpp"
#include "device/program.hpp"
#include "device/state_guard.hpp"

#include <chiaro/vector.hpp>

namespace chiaro::gl::internal {

/// Draws with the pass that is in use. Before OpenGL 4.5, primitive restart may apply to this too.
inline void drawVertices(const Gl& gl, GLenum mode, int first, int count) {
    gl.Disable(GL_PRIMITIVE_RESTART);
    gl.DrawArrays(mode, first, count);
}

/// A fragment shader that runs once for each pixel of the viewport. Use it under a `DrawState`.
class ScreenPass {
public:
    /// The source has no `#version`.
    ScreenPass(const Gl& gl, const std::string& source, const Features& features = {},
               std::string_view blame = Program::ourFault)
        : ScreenPass(
              gl, Program(gl,
                          {{GL_VERTEX_SHADER, shaderText("screen.vert")},
                           {GL_FRAGMENT_SHADER, std::string("#version 330 core\n").append(source)}},
                          features, blame)) {}

    /// For a pass with other stages, of which the caller draws vertices below `vertexCount`.
    ScreenPass(const Gl& gl, Program program, int vertexCount = 3)
        : gl_(&gl), vertices_(gl), unread_(gl), program_(std::move(program)) {
        // No shader reads it, but the compatibility profile makes no vertex without attribute 0.
        const auto buffer = keepBuffer(gl, GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING);
        const StateGuard array(
            [&gl, name = bound(gl, GL_VERTEX_ARRAY_BINDING)] { gl.BindVertexArray(name); });
        gl.BindVertexArray(vertices_);
        gl.BindBuffer(GL_ARRAY_BUFFER, unread_);
        gl.BufferData(GL_ARRAY_BUFFER, vertexCount * GLsizeiptr{sizeof(float)}, nullptr,
                      GL_STATIC_DRAW);
        gl.VertexAttribPointer(0, 1, GL_FLOAT, GL_FALSE, 0, nullptr);
        gl.EnableVertexAttribArray(0);
    }

    /// Must come before `set` and `draw`.
    void use() const {
        gl_->UseProgram(program_);
        gl_->BindVertexArray(vertices_);
    }

    void set(const char* name, int value) const { gl_->Uniform1i(find(name), value); }
    void set(const char* name, float value) const { gl_->Uniform1f(find(name), value); }
    void set(const char* name, IVec2 value) const { gl_->Uniform2iv(find(name), 1, &value.x); }
    void set(const char* name, IVec3 value) const { gl_->Uniform3iv(find(name), 1, &value.x); }
    void set(const char* name, Vec3 value) const { gl_->Uniform3fv(find(name), 1, &value.x); }

    void draw() const { drawVertices(*gl_, GL_TRIANGLES, 0, 3); }

    [[nodiscard]] GLuint program() const { return program_; }

private:
    [[nodiscard]] GLint find(const char* name) const {
        return gl_->GetUniformLocation(program_, name);
    }

    const Gl* gl_;
    VertexArray vertices_;
    BufferName unread_;
    Program program_;
};

} // namespace chiaro::gl::internal
