#include "viewer/render/indirect_views.hpp"

#include "viewer/render/programs.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace viewer {

const support::Program& IndirectViews::use(std::optional<support::Program>& program,
                                           const char* vertex, const char* fragment) const {
    if (!program) {
        program.emplace(shaderText(vertex), shaderText(fragment), lighting_.features());
        lighting_.attach(*program);
    }
    glUseProgram(*program);
    glBindVertexArray(noVertices_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    return *program;
}

void IndirectViews::drawSky(const Camera& camera, glm::ivec2 size) {
    const support::Program& program = use(sky_, "screen.vert", "sky.frag");
    glUniformMatrix3fv(program.uniform("clipToDirection"), 1, GL_FALSE,
                       glm::value_ptr(camera.clipToDirection(size)));
    glDepthRange(1, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDepthRange(0, 1);
}

void IndirectViews::drawProbes(const chiaro::ProbeLattice& lattice, const Camera& camera,
                               const glm::mat4& toClip) {
    const support::Program& program = use(probes_, "probes.vert", "probes.frag");
    glUniformMatrix4fv(program.uniform("toClip"), 1, GL_FALSE, glm::value_ptr(toClip));
    glUniformMatrix3fv(program.uniform("cameraAxes"), 1, GL_FALSE,
                       glm::value_ptr(glm::mat3_cast(camera.orientation)));
    glUniform3fv(program.uniform("origin"), 1, &lattice.origin.x);
    glUniform3fv(program.uniform("spacing"), 1, &lattice.spacing.x);
    glUniform3iv(program.uniform("counts"), 1, &lattice.counts.x);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, lattice.size());
}

} // namespace viewer
