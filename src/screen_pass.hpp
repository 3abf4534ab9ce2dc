#pragma once

#include "objects.hpp"
#include "program.hpp"

#include <chiaro/vector.hpp>

namespace chiaro::gl::internal {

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

    /// For a pass with other stages, which the caller draws.
    ScreenPass(const Gl& gl, Program program)
        : gl_(&gl), noAttributes_(gl), program_(std::move(program)) {}

    /// Must come before `set` and `draw`.
    void use() const {
        gl_->UseProgram(program_);
        gl_->BindVertexArray(noAttributes_);
    }

    void set(const char* name, int value) const { gl_->Uniform1i(find(name), value); }
    void set(const char* name, float value) const { gl_->Uniform1f(find(name), value); }
    void set(const char* name, IVec2 value) const { gl_->Uniform2iv(find(name), 1, &value.x); }
    void set(const char* name, IVec3 value) const { gl_->Uniform3iv(find(name), 1, &value.x); }
    void set(const char* name, Vec3 value) const { gl_->Uniform3fv(find(name), 1, &value.x); }

    void draw() const { gl_->DrawArrays(GL_TRIANGLES, 0, 3); }

    [[nodiscard]] GLuint program() const { return program_; }

private:
    [[nodiscard]] GLint find(const char* name) const {
        return gl_->GetUniformLocation(program_, name);
    }

    const Gl* gl_;
    VertexArray noAttributes_;
    Program program_;
};

} // namespace chiaro::gl::internal
