#include "device/state_guard.hpp"

#include <array>

namespace chiaro::gl::internal {
namespace {

constexpr auto stages =
    std::to_array<OptionalName>({GL_VERTEX_SHADER,
                                 GL_GEOMETRY_SHADER,
                                 GL_FRAGMENT_SHADER,
                                 {GL_TESS_CONTROL_SHADER, &Gl::ARB_tessellation_shader},
                                 {GL_TESS_EVALUATION_SHADER, &Gl::ARB_tessellation_shader},
                                 {GL_COMPUTE_SHADER, &Gl::ARB_compute_shader}});

GLuint boundPipeline(const Gl& gl) {
    return gl.ARB_separate_shader_objects ? bound(gl, GL_PROGRAM_PIPELINE_BINDING) : 0;
}

std::vector<GLuint> subroutinesOf(const Gl& gl, GLuint program, GLenum stage) {
    // Mesa refuses to count the locations of a stage that the program lacks.
    GLint count = 0;
    gl.GetProgramStageiv(program, stage, GL_ACTIVE_SUBROUTINE_UNIFORMS, &count);
    if (count > 0) {
        gl.GetProgramStageiv(program, stage, GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS, &count);
    }
    std::vector<GLuint> choices(static_cast<std::size_t>(count));
    for (GLint location = 0; GLuint & choice : choices) {
        gl.GetUniformSubroutineuiv(stage, location++, &choice);
    }
    return choices;
}

} // namespace

ProgramGuard::ProgramGuard(const Gl& gl)
    : gl_(gl), program_(bound(gl, GL_CURRENT_PROGRAM)), pipeline_(boundPipeline(gl)) {
    for (const OptionalName& stage : stages) {
        if (!gl.ARB_shader_subroutine || !stage.existsIn(gl)) {
            continue;
        }
        auto program = static_cast<GLint>(program_);
        if (program == 0 && pipeline_ != 0) {
            gl.GetProgramPipelineiv(pipeline_, stage.name, &program);
        }
        if (program != 0) {
            if (auto choices = subroutinesOf(gl, static_cast<GLuint>(program), stage.name);
                !choices.empty()) {
                subroutines_.emplace_back(stage.name, std::move(choices));
            }
        }
    }
}

ProgramGuard::~ProgramGuard() {
    if (boundPipeline(gl_) != pipeline_) {
        gl_.BindProgramPipeline(pipeline_);
    }
    // A program that was deleted while in use is gone as soon as another is used.
    if (program_ != 0 && gl_.IsProgram(program_) == GL_FALSE) {
        gl_.UseProgram(0);
        return;
    }
    gl_.UseProgram(program_);
    for (const auto& [stage, choices] : subroutines_) {
        gl_.UniformSubroutinesuiv(stage, static_cast<GLsizei>(choices.size()), choices.data());
    }
}

} // namespace chiaro::gl::internal
