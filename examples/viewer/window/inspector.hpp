#pragma once

#include "viewer/explain/table.hpp"
#include "viewer/window/workspace.hpp"

namespace viewer {

/// Draws the window's frames, along with what the CPU makes of them: the explanation of a clicked
/// pixel and the difference view. Those are slow, so they hold the scene still and are worked out
/// again only after the user has done something.
class Inspector {
public:
    void render(Workspace& workspace, Renderer& renderer, glm::ivec2 size);

private:
    /// Takes in a click on the picture. Returns whether anything may have changed.
    bool watchInput(Workspace& workspace, glm::ivec2 size);
    void showExplanation(Workspace& workspace, glm::ivec2 size);

    std::optional<glm::ivec2> pixel_;
    Table table_;
    glm::ivec2 size_{0};
    bool isStale_ = true;
};

} // namespace viewer
