// A port from glLight. The left half is lit by fixed-function OpenGL and the right half by Chiaro,
// from the same numbers, and the two are the same picture. Needs chiaro::gl, GLFW and glad.

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <chiaro/gl.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <iostream>

// Fixed function lights each vertex in eye space, and clamps the colour there.
const char* const vertexShader = R"(#version 330 compatibility
#include "chiaro/scene.glsl"
layout(std140) uniform Block { ChiaroMaterial material; };
out vec3 color;
void main() {
    ChiaroSurface surface = chiaro_surface(vec3(gl_ModelViewMatrix * gl_Vertex), gl_NormalMatrix * gl_Normal);
    color = min(chiaro_color(material, chiaro_shadeScene(material, surface)), 1.0);
    gl_Position = ftransform();
})";

const char* const fragmentShader = R"(#version 330 compatibility
in vec3 color;
void main() { gl_FragColor = vec4(color, 1); })";

// The old program's lighting.
void setUpFixedFunction() {
    using Four = std::array<GLfloat, 4>;
    glEnable(GL_LIGHTING);
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, GL_TRUE);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, Four{0.2f, 0.2f, 0.3f, 1}.data());

    glEnable(GL_LIGHT0);
    glLightfv(GL_LIGHT0, GL_POSITION, Four{1, 0.5f, 0.2f, 0}.data());
    glLightfv(GL_LIGHT0, GL_DIFFUSE, Four{0.2f, 0.3f, 0.6f, 1}.data());

    glEnable(GL_LIGHT1);
    glLightfv(GL_LIGHT1, GL_POSITION, Four{-2, 2, 0, 1}.data());
    glLightfv(GL_LIGHT1, GL_SPOT_DIRECTION, Four{1.5f, -1.7f, -4}.data());
    glLightf(GL_LIGHT1, GL_SPOT_CUTOFF, 25);
    glLightf(GL_LIGHT1, GL_SPOT_EXPONENT, 20);
    glLightf(GL_LIGHT1, GL_LINEAR_ATTENUATION, 0.02f);
    glLightfv(GL_LIGHT1, GL_AMBIENT, Four{0.1f, 0.05f, 0, 1}.data());
    glLightfv(GL_LIGHT1, GL_DIFFUSE, Four{1, 0.8f, 0.5f, 1}.data());
    glLightfv(GL_LIGHT1, GL_SPECULAR, Four{1, 1, 1, 1}.data());

    glMaterialfv(GL_FRONT, GL_AMBIENT, Four{0.5f, 0.3f, 0.3f, 1}.data());
    glMaterialfv(GL_FRONT, GL_DIFFUSE, Four{0.9f, 0.6f, 0.5f, 1}.data());
    glMaterialfv(GL_FRONT, GL_SPECULAR, Four{0.7f, 0.7f, 0.7f, 1}.data());
    glMaterialf(GL_FRONT, GL_SHININESS, 40);
}

// The same in Chiaro. A directional light is given by the way it travels, angles are radians, and
// attenuation is inverse-square unless you say otherwise.
chiaro::LightSet portedLights() {
    chiaro::LightSet lights;
    lights.setAmbient({0.2f, 0.2f, 0.3f});
    lights.add(
        chiaro::DirectionalLight{.direction = {-1, -0.5f, -0.2f}, .diffuse = {0.2f, 0.3f, 0.6f}});
    lights.add(chiaro::SpotLight{.position = {-2, 2, 0},
                                 .direction = {1.5f, -1.7f, -4},
                                 .cutoff = glm::radians(25.f),
                                 .exponent = 20,
                                 .ambient = {0.1f, 0.05f, 0},
                                 .diffuse = {1, 0.8f, 0.5f},
                                 .attenuation = {1, 0.02f, 0}});
    return lights;
}

const chiaro::Material portedMaterial{.shininess = 40,
                                      .diffuse = {0.9f, 0.6f, 0.5f},
                                      .specular = {0.7f, 0.7f, 0.7f},
                                      .ambient = {0.5f, 0.3f, 0.3f}};

void drawTorus(double degrees) {
    constexpr int steps = 96;
    constexpr float step = glm::radians(360.f / steps);
    glPushMatrix();
    glTranslatef(0, 0, -4.5f);
    glRotated(degrees, 1, 0.4, 0);
    for (int ring = 0; ring < steps; ++ring) {
        glBegin(GL_TRIANGLE_STRIP);
        for (int corner = 0; corner < 2 * (steps + 1); ++corner) {
            const glm::vec2 angle = glm::vec2(glm::ivec2(ring + corner % 2, corner / 2)) * step;
            const glm::vec3 spoke(std::cos(angle.x), std::sin(angle.x), 0);
            const glm::vec3 normal = spoke * std::cos(angle.y) + glm::vec3(0, 0, std::sin(angle.y));
            const glm::vec3 position = spoke + 0.45f * normal;
            glNormal3fv(&normal.x);
            glVertex3fv(&position.x);
        }
        glEnd();
    }
    glPopMatrix();
}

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
    setUpFixedFunction();
    const chiaro::LightSet lights = portedLights();
    chiaro::gl::Lighting lighting{glfwGetProcAddress};
    const GLuint program = glCreateProgram();
    addShader(program, GL_VERTEX_SHADER, vertexShader, lighting.features());
    addShader(program, GL_FRAGMENT_SHADER, fragmentShader, lighting.features());
    glLinkProgram(program);
    lighting.attach(program);
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof portedMaterial, &portedMaterial, GL_STATIC_DRAW);
    glEnable(GL_DEPTH_TEST);

    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        glm::ivec2 half;
        glfwGetFramebufferSize(window, &half.x, &half.y);
        half = glm::max(half / glm::ivec2(2, 1), 1);
        const glm::mat4 projection = glm::perspectiveFov<float>(0.8f, half.x, half.y, 1, 10);
        glMatrixMode(GL_PROJECTION);
        glLoadMatrixf(&projection[0][0]);
        glMatrixMode(GL_MODELVIEW);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const double degrees = 30 * glfwGetTime() - 40;

        glViewport(0, 0, half.x, half.y);
        glUseProgram(0);
        drawTorus(degrees);

        glViewport(half.x, 0, half.x, half.y);
        lighting.update(lights,
                        {.projection = projection, .viewport = {half.x, 0, half.x, half.y}});
        lighting.bind();
        glUseProgram(program);
        drawTorus(degrees);

        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

int main() {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_COMPAT_PROFILE);
    GLFWwindow* window =
        glfwCreateWindow(960, 480, "glLight on the left, Chiaro on the right", nullptr, nullptr);
    if (window == nullptr) {
        std::cerr
            << "cannot open a window with OpenGL 3.3's compatibility profile, which macOS lacks\n";
        return 1;
    }
    glfwMakeContextCurrent(window);
    gladLoadGL(glfwGetProcAddress);
    run(window); // Lighting must go before its context does
    glfwTerminate();
}
