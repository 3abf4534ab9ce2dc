// Types and snippets: a torch in your own uniform block, shaded in your own shader.
// Needs chiaro::chiaro, GLFW and glad.

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <chiaro/chiaro.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <iostream>

// Chiaro's types are std140 as they stand.
struct Block {
    glm::mat4 toClip{1};
    chiaro::SpotLight torch{};
    chiaro::Material material{};
    alignas(16) glm::vec3 eye{0};
};

const std::string common = R"(#version 330 core
#include "chiaro/lighting.glsl"
layout(std140) uniform Block { mat4 toClip; ChiaroSpotLight torch; ChiaroMaterial material; vec3 eye; };
)";

// A rippled floor of 128 strips, in place of your mesh.
const std::string vertexShader = common + R"(
out vec3 position, normal;
void main() {
    vec2 at = (vec2(gl_VertexID / 2, gl_InstanceID + gl_VertexID % 2) - 64.0) / 12.0;
    position = vec3(at.x, 0.12 * sin(3.0 * at.x) * sin(3.0 * at.y), at.y);
    normal = vec3(-0.36 * cos(3.0 * at.x) * sin(3.0 * at.y), 1, -0.36 * sin(3.0 * at.x) * cos(3.0 * at.y));
    gl_Position = toClip * vec4(position, 1);
})";

const std::string fragmentShader = common + R"(
#include "chiaro/antialias.glsl"
#include "chiaro/srgb.glsl"
in vec3 position, normal;
out vec4 result;
void main() {
    ChiaroSurface surface = chiaro_antialias(chiaro_surface(position, normal, eye - position));
    ChiaroRadiance radiance = chiaro_shade(torch, material, surface);
    result = vec4(chiaro_linearToSrgb(chiaro_color(material, radiance)), 1);
})";

void addShader(GLuint program, GLenum stage, const std::string& source) {
    const std::string expanded = chiaro::expandIncludes(source);
    const char* text = expanded.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    std::cerr << chiaro::traceLog(log.data());
}

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // for macOS
    GLFWwindow* window = glfwCreateWindow(800, 500, "One light", nullptr, nullptr);
    if (window == nullptr) {
        std::cerr << "cannot open a window with OpenGL 3.3\n";
        return 1;
    }
    glfwMakeContextCurrent(window);
    gladLoadGL(glfwGetProcAddress);

    const GLuint program = glCreateProgram();
    addShader(program, GL_VERTEX_SHADER, vertexShader);
    addShader(program, GL_FRAGMENT_SHADER, fragmentShader);
    glLinkProgram(program);
    glUseProgram(program);
    GLuint vertexArray = 0;
    GLuint buffer = 0;
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glEnable(GL_DEPTH_TEST);

    Block block{.torch = {.position = {-3, 3, 0},
                          .cutoff = glm::radians(30.f),
                          .penumbra = 0.1f,
                          .intensity = 16},
                .material = {.diffuse = {0.8f, 0.35f, 0.1f}, .specular = glm::vec3(0.6f)},
                .eye = {0, 4, 5}};

    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        const float aspect =
            static_cast<float>(std::max(width, 1)) / static_cast<float>(std::max(height, 1));
        block.toClip = glm::perspective(0.8f, aspect, 0.1f, 50.f) *
                       glm::lookAt(block.eye, {0, 0, 0}, {0, 1, 0});
        block.torch.direction = {0.8, -1, 0.4 * std::sin(glfwGetTime())};
        glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_DYNAMIC_DRAW);

        glViewport(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * 129, 128);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    glfwTerminate();
}
