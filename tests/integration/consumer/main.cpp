// An engine with no loader and none of the checkout: lights one pixel and compares it with the CPU.

#include <chiaro/gl.hpp>

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

#include <csignal>
#include <cstdio>

namespace {

void makeContextCurrent() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    eglInitialize(display, nullptr, nullptr);
    eglBindAPI(EGL_OPENGL_API);
    const EGLint version[]{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                   eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version));
}

void addShader(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

glm::vec3 drawPixel(GLuint program) {
    GLuint framebuffer = 0;
    GLuint renderbuffer = 0;
    GLuint vertexArray = 0;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &renderbuffer);
    glGenVertexArrays(1, &vertexArray);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, 1, 1);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    glViewport(0, 0, 1, 1);
    glBindVertexArray(vertexArray);
    glUseProgram(program);
    glDrawArrays(GL_POINTS, 0, 1);
    glm::vec3 pixel(0);
    glReadPixels(0, 0, 1, 1, GL_RGB, GL_FLOAT, &pixel);
    return pixel;
}

/// The compiled part throws or, if it was built without exceptions, aborts.
int statusOfRefusal(const chiaro::gl::Lighting& lighting) {
    constexpr GLuint noProgram = 12345;
#ifdef __cpp_exceptions
    try {
        lighting.attach(noProgram);
    } catch (const chiaro::Error&) {
        return 0;
    }
#else
    std::signal(SIGABRT, [](int) { std::_Exit(0); });
    std::set_terminate([] { std::_Exit(1); }); // an uncaught exception would abort too
    lighting.attach(noProgram);
#endif
    return 1;
}

} // namespace

int main() {
    makeContextCurrent();
    chiaro::gl::Lighting lighting{eglGetProcAddress};
    const GLuint program = glCreateProgram();
    addShader(program, GL_VERTEX_SHADER,
              "#version 330 core\nvoid main() { gl_Position = vec4(0, 0, 0, 1); }");
    addShader(program, GL_FRAGMENT_SHADER, chiaro::expandIncludes(R"(#version 330 core
        #include "chiaro/scene.glsl"
        out vec4 pixel;
        void main() {
            ChiaroMaterial material = chiaro_material();
            ChiaroSurface surface = chiaro_surface(vec3(0), vec3(0, 0, 1));
            pixel = vec4(chiaro_color(material, chiaro_shadeScene(material, surface)), 1);
        })"));
    glLinkProgram(program);
    lighting.attach(program);

    chiaro::LightSet lights;
    lights.add(chiaro::PointLight{.position = {0, 0.6f, 0.8f}, .range = 8, .color = {1, 2, 3}});
    lighting.update(lights, chiaro::View{.viewport = {0, 0, 1, 1}});
    lighting.bind();

    const glm::vec3 pixel = drawPixel(program);
    const glm::vec3 expected = chiaro::shade(lights, chiaro::Material{}, chiaro::Surface{}).diffuse;
    std::printf("red is %g on the GPU and %g on the CPU\n", pixel.x, expected.x);
    const bool agrees = expected.x > 0.5f && glm::distance(pixel, expected) < 1e-4f;
    return agrees ? statusOfRefusal(lighting) : 1;
}
