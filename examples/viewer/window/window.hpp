#pragma once

#include "support/headless.hpp"
#include "viewer/files/disk.hpp"

#include <glm/glm.hpp>

#include <memory>
#include <optional>

struct GLFWwindow;

namespace viewer {

/// A GLFW window with a current OpenGL context, glad and Dear ImGui: the picture, and a sidebar to
/// its right.
class Window {
public:
    explicit Window(glm::ivec2 pictureSize);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Takes in events and starts ImGui's frame. False once the window is to close.
    [[nodiscard]] bool beginFrame();

    /// Draws ImGui's frame over the picture, and shows both.
    void endFrame();

    /// Binds and clears the window's own framebuffer, with the picture's viewport.
    void bind() const;

    /// In pixels, and never 0.
    [[nodiscard]] glm::ivec2 pictureSize() const;

    /// Begins the ImGui window that fills the sidebar; `ImGui::End` ends it.
    static void beginSidebar();

    void setTitle(const std::string& title);

    /// The file that was dropped on the window since the last call.
    [[nodiscard]] std::optional<fs::path> takeDropped();

    static support::GlFunction getProcAddress(const char* name);

private:
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
    std::optional<fs::path> dropped_;
};

} // namespace viewer
