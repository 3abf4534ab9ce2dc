// `HeadlessContext` where there is no EGL.

#include "support/window.hpp"

namespace support {

HeadlessContext::HeadlessContext(Profile profile, bool debug)
    : context_(openWindow(16, 16, profile, [debug] {
          glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
          glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, debug ? GLFW_TRUE : GLFW_FALSE);
      })) {
    makeCurrent();
    gladLoadGL(getProcAddress);
}

HeadlessContext::~HeadlessContext() {
    glfwDestroyWindow(static_cast<GLFWwindow*>(context_));
}

void HeadlessContext::makeCurrent() const {
    glfwMakeContextCurrent(static_cast<GLFWwindow*>(context_));
}

GlFunction HeadlessContext::getProcAddress(const char* name) {
    return glfwGetProcAddress(name);
}

} // namespace support
