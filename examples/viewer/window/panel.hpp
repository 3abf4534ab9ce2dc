#pragma once

#include "viewer/render/renderer.hpp"
#include "viewer/window/workspace.hpp"

namespace viewer {

/// Fills the current ImGui window.
void showPanel(Workspace& workspace, const Renderer& renderer);

/// Its longer sections.
void showLights(Workspace& workspace);
void showMaterial(Workspace& workspace);

} // namespace viewer
