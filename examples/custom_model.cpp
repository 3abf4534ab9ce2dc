// Your own reflection model: Gooch's cool-to-warm shading over Chiaro's light cursor, which still
// supplies the culling, falloff, cones and visibility. Needs chiaro::gl, GLFW and glad.

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <chiaro/gl.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <iostream>

// A torus of 96 strips, in place of your mesh.
const char* const vertexShader = R"(#version 330 core
uniform mat4 toClip;
out vec3 position, normal;
void main() {
    vec2 angle = vec2(gl_VertexID / 2, gl_InstanceID + gl_VertexID % 2) * radians(360.0 / 96.0);
    vec3 spoke = vec3(cos(angle.x), 0, sin(angle.x));
    normal = spoke * cos(angle.y) + vec3(0, sin(angle.y), 0);
    position = spoke + 0.45 * normal;
    gl_Position = toClip * vec4(position, 1);
})";

const char* const fragmentShader = R"(#version 330 core
#include "chiaro/antialias.glsl"
#include "chiaro/scene.glsl"
#include "chiaro/srgb.glsl"
in vec3 position, normal;
out vec4 result;

// Gooch et al. 1998: hue, not darkness, shows how far a surface is turned from the light.
ChiaroResponse gooch(ChiaroSurface surface, vec3 toLight) {
    const vec3 cool = vec3(0.01, 0.03, 0.4), warm = vec3(0.85, 0.55, 0.05);
    float warmth = 0.5 + 0.5 * dot(surface.normal, toLight);
    float highlight = chiaro_lobe(chiaro_halfCosine(surface, toLight), 120.0);
    ChiaroResponse response = chiaro_response(mix(cool, warm, warmth * warmth), vec3(highlight));
    response.shadowed = cool;
    return response;
}

void main() {
    ChiaroSurface surface = chiaro_antialias(chiaro_surface(position, normal));
    ChiaroRadiance sum = chiaro_radiance();
    ChiaroLightCursor light = chiaro_lightsAt(surface);
    while (chiaro_nextLight(light)) {
        sum = chiaro_accumulate(sum, light.arrival, light.visibility, gooch(surface, light.arrival.toLight));
    }
    result = vec4(chiaro_linearToSrgb(sum.diffuse + sum.specular), 1);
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
    lights.add(chiaro::DirectionalLight{.direction = {1, -0.6f, 0}, .intensity = 0.8f});
    const chiaro::LightId lamp = lights.add(chiaro::PointLight{.range = 1.5f, .intensity = 0.3f});

    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        lights.move(lamp, {std::sin(glfwGetTime()), 1.1, std::cos(glfwGetTime())});

        glm::ivec2 size;
        glfwGetFramebufferSize(window, &size.x, &size.y);
        size = glm::max(size, 1);
        const chiaro::View view{.view = glm::lookAt(glm::vec3(0, 2.8, 3.2), {0, 0, 0}, {0, 1, 0}),
                                .projection =
                                    glm::perspectiveFov<float>(0.8f, size.x, size.y, 0.1f, 50),
                                .viewport = {0, 0, size.x, size.y}};
        lighting.update(lights, view);
        lighting.bind();

        const glm::mat4 toClip = view.projection * view.view;
        glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, &toClip[0][0]);
        glViewport(0, 0, size.x, size.y);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * 97, 96);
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
    GLFWwindow* window = glfwCreateWindow(800, 500, "Custom model", nullptr, nullptr);
    if (window == nullptr) {
        std::cerr << "cannot open a window with OpenGL 3.3\n";
        return 1;
    }
    glfwMakeContextCurrent(window);
    gladLoadGL(glfwGetProcAddress);
    run(window); // Lighting must go before its context does
    glfwTerminate();
}
