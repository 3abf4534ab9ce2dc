#include "viewer/window/window.hpp"

#include "support/window.hpp"

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <stdexcept>
#include <utility>

namespace viewer {
namespace {

constexpr int fontSize = 13;
constexpr int sidebarLetters = 24;

float sidebarWidth() {
    return sidebarLetters * ImGui::GetFontSize();
}

GLFWwindow* open(glm::ivec2 size) {
    try {
        return support::openWindow(size.x, size.y, support::Profile::Core,
                                   [] { glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE); });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(error.what() +
                                 std::string("; with EGL, --out FILE.png needs no display"));
    }
}

/// Where the window is measured in pixels, ImGui has to be scaled for a dense display.
void style(GLFWwindow* window) {
    float density = 1;
    glm::ivec2 width(1);
    glfwGetWindowContentScale(window, &density, nullptr);
    glfwGetWindowSize(window, &width.x, nullptr);
    glfwGetFramebufferSize(window, &width.y, nullptr);
    const float scale = width.x == width.y ? density : 1;

    ImFontConfig font;
    font.SizePixels = fontSize * scale;
    ImGui::GetIO().Fonts->AddFontDefault(&font);
    ImGuiStyle& look = ImGui::GetStyle();
    look.Colors[ImGuiCol_WindowBg] = {0.07f, 0.075f, 0.09f, 1};
    look.FrameRounding = look.GrabRounding = 3;
    look.WindowBorderSize = 0;
    look.ScaleAllSizes(scale);
}

} // namespace

Window::Window(glm::ivec2 pictureSize)
    : window_(open(pictureSize + glm::ivec2(sidebarLetters * fontSize, 0)),
              [](GLFWwindow*) { glfwTerminate(); }) {
    glfwMakeContextCurrent(window_.get());
    glfwSwapInterval(1);
    gladLoadGL(getProcAddress);
    glfwSetWindowUserPointer(window_.get(), this);
    glfwSetDropCallback(window_.get(), [](GLFWwindow* window, int count, const char** paths) {
        if (count > 0) {
            static_cast<Window*>(glfwGetWindowUserPointer(window))->dropped_ = paths[0];
        }
    });
    glfwSetKeyCallback(window_.get(), [](GLFWwindow* window, int key, int, int action, int) {
        if (key == GLFW_KEY_ESCAPE && action == GLFW_PRESS && !ImGui::GetIO().WantTextInput) {
            glfwSetWindowShouldClose(window, GLFW_TRUE);
        }
    });

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    style(window_.get());
    ImGui_ImplGlfw_InitForOpenGL(window_.get(), true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

bool Window::beginFrame() {
    glfwPollEvents();
    if (glfwWindowShouldClose(window_.get()) == GLFW_TRUE) {
        return false;
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    return true;
}

void Window::endFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_.get());
}

void Window::bind() const {
    const glm::ivec2 pixels = pictureSize();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glViewport(0, 0, pixels.x, pixels.y);
}

glm::ivec2 Window::pictureSize() const {
    glm::ivec2 pixels(0);
    glfwGetFramebufferSize(window_.get(), &pixels.x, &pixels.y);
    pixels.x -= static_cast<int>(sidebarWidth() * ImGui::GetIO().DisplayFramebufferScale.x);
    return glm::max(pixels, 1);
}

void Window::beginSidebar() {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x - sidebarWidth(), 0});
    ImGui::SetNextWindowSize({sidebarWidth(), display.y});
    ImGui::Begin("Sidebar", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize);
}

void Window::setTitle(const std::string& title) {
    glfwSetWindowTitle(window_.get(), title.c_str());
}

std::optional<fs::path> Window::takeDropped() {
    return std::exchange(dropped_, std::nullopt);
}

support::GlFunction Window::getProcAddress(const char* name) {
    return glfwGetProcAddress(name);
}

} // namespace viewer
