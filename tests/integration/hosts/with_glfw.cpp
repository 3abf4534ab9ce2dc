#include "engine.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // for macOS
    glfwMakeContextCurrent(glfwCreateWindow(64, 64, "host", nullptr, nullptr));
    const int status = host::drawAndJudge(glfwGetProcAddress);
    glfwTerminate();
    return status;
}
