// Any number of lights: 500 of them move over a floor, and each pixel pays only for those near it.
// Needs chiaro::gl, GLFW and glad.

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <chiaro/gl.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <iostream>

// A rippled floor of 128 strips, in place of your mesh.
const char* const vertexShader = R"(#version 330 core
uniform mat4 toClip;
out vec3 position, normal;
void main() {
    vec2 at = (vec2(gl_VertexID / 2, gl_InstanceID + gl_VertexID % 2) - 64.0) / 5.0;
    position = vec3(at.x, 0.15 * sin(2.0 * at.x) * sin(2.0 * at.y), at.y);
    normal = vec3(-0.3 * cos(2.0 * at.x) * sin(2.0 * at.y), 1, -0.3 * sin(2.0 * at.x) * cos(2.0 * at.y));
    gl_Position = toClip * vec4(position, 1);
})";

const char* const fragmentShader = R"(#version 330 core
#include "chiaro/antialias.glsl"
#include "chiaro/scene.glsl"
#include "chiaro/srgb.glsl"
in vec3 position, normal;
out vec4 result;
void main() {
    ChiaroMaterial material = chiaro_material();
    material.specular = vec3(0.5);
    ChiaroSurface surface = chiaro_antialias(chiaro_surface(position, normal));
    ChiaroRadiance radiance = chiaro_shadeScene(material, surface);
    result = vec4(chiaro_linearToSrgb(chiaro_color(material, radiance)), 1);
})";

void addShader(GLuint program, GLenum stage, const char* source, const chiaro::Features& features) {
    const std::string expanded = chiaro::expandIncludes(source, features);
    const char* text = expanded.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    std::cerr << chiaro::traceLog(log.data());
}

void run(GLFWwindow* window) {
    chiaro::gl::Lighting lighting{glfwGetProcAddress};
    const GLuint program = glCreateProgram();
    addShader(program, GL_VERTEX_SHADER, vertexShader, lighting.features());
    addShader(program, GL_FRAGMENT_SHADER, fragmentShader, lighting.features());
    glLinkProgram(program);
    lighting.attach(program);
    glUseProgram(program);
    GLuint vertexArray = 0;
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    glEnable(GL_DEPTH_TEST);

    chiaro::LightSet lights;
    std::vector<chiaro::LightId> lamps;
    for (int i = 0; i < 500; ++i) {
        const glm::vec3 hue = 0.5f + 0.5f * glm::cos(0.03f * i + glm::vec3(0, 2, 4));
        lamps.push_back(
            lights.add(chiaro::PointLight{.range = 1.1f, .color = hue * hue, .intensity = 0.12f}));
    }

    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        for (std::size_t i = 0; i < lamps.size(); ++i) {
            const double radius = 0.5 * std::sqrt(i);
            const double angle = 2.4 * i + glfwGetTime() / (1 + radius);
            lights.move(lamps[i], {radius * std::cos(angle), 0.45, radius * std::sin(angle)});
        }

        glm::ivec2 size;
        glfwGetFramebufferSize(window, &size.x, &size.y);
        size = glm::max(size, 1);
        const chiaro::View view{.view = glm::lookAt(glm::vec3(0, 11, 12), {0, 0, 0}, {0, 1, 0}),
                                .projection =
                                    glm::perspectiveFov<float>(0.8f, size.x, size.y, 0.1f, 50),
                                .viewport = {0, 0, size.x, size.y}};
        lighting.update(lights, view);
        lighting.bind();

        const glm::mat4 toClip = view.projection * view.view;
        glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, &toClip[0][0]);
        glViewport(0, 0, size.x, size.y);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * 129, 128);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // for macOS
    GLFWwindow* window = glfwCreateWindow(800, 500, "Many lights", nullptr, nullptr);
    if (window == nullptr) {
        std::cerr << "cannot open a window with OpenGL 3.3\n";
        return 1;
    }
    glfwMakeContextCurrent(window);
    gladLoadGL(glfwGetProcAddress);
    run(window); // Lighting must go before its context does
    glfwTerminate();
}
