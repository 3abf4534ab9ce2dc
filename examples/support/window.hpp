#pragma once

#include "support/headless.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include <stdexcept>
#include <string>

namespace support {

/// Opens a window with the hints that `setHints` gives, and a context of OpenGL 3.3 or the newest
/// after it. Throws `std::runtime_error` with GLFW's reason.
inline GLFWwindow* openWindow(int width, int height, Profile profile, const auto& setHints) {
#ifdef __APPLE__
    profile = Profile::Core; // its only one past OpenGL 2.1
#endif
    if (glfwInit() == GLFW_TRUE) {
        const bool isCore = profile == Profile::Core;
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_OPENGL_PROFILE,
                       isCore ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_COMPAT_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, isCore ? GLFW_TRUE : GLFW_FALSE); // for macOS
        setHints();
        for (const int version : versionsToTry) {
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, version / 10);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, version % 10);
            if (GLFWwindow* window = glfwCreateWindow(width, height, "Chiaro", nullptr, nullptr)) {
                return window;
            }
        }
    }
    const char* reason = nullptr;
    glfwGetError(&reason);
    throw std::runtime_error(std::string("cannot open a window (") +
                             (reason != nullptr ? reason : "no reason given") + ")");
}

} // namespace support
