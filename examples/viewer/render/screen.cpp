#include "viewer/render/screen.hpp"

#include "viewer/render/programs.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace viewer {

Screen::Screen() : backdrop_(shaderText("screen.vert"), shaderText("backdrop.frag")) {}

void Screen::drawBackdrop(const Scene& scene, glm::ivec2 size) const {
    glUseProgram(backdrop_);
    glUniformMatrix3fv(backdrop_.uniform("clipToDirection"), 1, GL_FALSE,
                       glm::value_ptr(scene.camera.clipToDirection(size)));
    glUniform3fv(backdrop_.uniform("above"), 1, glm::value_ptr(scene.backdrop.above));
    glUniform3fv(backdrop_.uniform("horizon"), 1, glm::value_ptr(scene.backdrop.horizon));
    glUniform3fv(backdrop_.uniform("below"), 1, glm::value_ptr(scene.backdrop.below));
    cover();
}

void Screen::drawAtlas(GLuint atlas, glm::ivec2 size) {
    if (!atlas_) {
        atlas_.emplace(shaderText("screen.vert"), shaderText("atlas.frag"));
    }
    const glm::vec2 stretch = glm::vec2(size) / static_cast<float>(std::min(size.x, size.y));
    glUseProgram(*atlas_);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, atlas);
    glUniform2fv(atlas_->uniform("stretch"), 1, glm::value_ptr(stretch));
    cover();
}

void Screen::present(GLuint frame, int samples, const Settings& settings) {
    if (!presenters_.contains(samples)) {
        std::string text = "#version 330 core\n#define SAMPLES " + std::to_string(samples) + '\n';
        presenters_.try_emplace(samples, shaderText("screen.vert"),
                                text.append(shaderText("present.frag")));
    }
    const support::Program& program = presenters_.at(samples);
    const bool isLight = settings.showsLight();
    glUseProgram(program);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D, frame);
    glUniform1f(program.uniform("stops"), isLight ? settings.exposure : 0);
    glUniform1i(program.uniform("toneMap"),
                static_cast<GLint>(isLight ? settings.toneMap : ToneMap::None));
    cover();
}

void Screen::cover() const {
    glDisable(GL_DEPTH_TEST);
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace viewer
