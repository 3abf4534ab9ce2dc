#pragma once

#include "support/objects.hpp"
#include "support/program.hpp"
#include "viewer/render/settings.hpp"

namespace viewer {

/// The passes that cover the whole viewport. Each leaves the depth test off.
class Screen {
public:
    Screen();

    void drawBackdrop(const Scene& scene, glm::ivec2 size) const;

    /// Draws the shadow atlas as large as fits, in linear colours.
    void drawAtlas(GLuint atlas, glm::ivec2 size);

    /// Draws a texture of linear light as a display should show it. `samples` is 0 unless the
    /// texture is multisampled.
    void present(GLuint frame, int samples, const Settings& settings);

private:
    void cover() const;

    support::Program backdrop_;
    std::map<int, support::Program> presenters_; ///< By the count of samples.
    std::optional<support::Program> atlas_;      ///< Compiled if it is ever shown.
    support::BlankVertices noVertices_;
};

} // namespace viewer
