#include "benchmarks/stage.hpp"

#include <stdexcept>

namespace bench {
namespace {

struct Uniforms {
    glm::mat4 toClip;
    chiaro::Material material;
};

const char* const header = R"( core
#include "chiaro/lighting.glsl"
layout(std140) uniform Stage { mat4 toClip; ChiaroMaterial material; };
)";

const char* const vertexShader = R"(
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
out vec3 position;
out vec3 normal;
invariant gl_Position;
void main() {
    position = vertexPosition;
    normal = vertexNormal;
    gl_Position = toClip * vec4(vertexPosition, 1);
})";

} // namespace

Stage::Stage(std::span<const Vertex> triangles, glm::ivec2 size)
    : target_(size, {GL_RGBA16F}), exactTarget_(size),
      vertexCount_(static_cast<GLsizei>(triangles.size())), depthOnly_(program("void main() {}")),
      positions_(program("void main() { color = vec4(position, 1); }")),
      normals_(program("void main() { color = vec4(normal, 1); }")) {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(triangles.size_bytes()), triangles.data(),
                 GL_STATIC_DRAW);
    for (const GLuint attribute : {0U, 1U}) {
        glEnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const auto* offset = reinterpret_cast<const void*>(attribute * sizeof(glm::vec3));
        glVertexAttribPointer(attribute, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset);
    }
    glBindBuffer(GL_UNIFORM_BUFFER, uniforms_);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(Uniforms), nullptr, GL_DYNAMIC_DRAW);
    setMaterial(support::hall::material);
}

support::Program Stage::program(std::string_view fragment, const chiaro::Features& features,
                                int version) {
    const std::string start =
        std::string("#version ").append(std::to_string(version)).append(header);
    return {std::string(start).append(vertexShader),
            std::string(start)
                .append("in vec3 position;\nin vec3 normal;\nout vec4 color;\n")
                .append(fragment),
            features};
}

void Stage::setMaterial(const chiaro::Material& material) {
    glBindBuffer(GL_UNIFORM_BUFFER, uniforms_);
    glBufferSubData(GL_UNIFORM_BUFFER, offsetof(Uniforms, material), sizeof material, &material);
}

void Stage::look(const chiaro::View& view) {
    view_ = view;
    const glm::mat4 toClip = view.projection * view.view;
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_);
    glBufferSubData(GL_UNIFORM_BUFFER, 0, sizeof toClip, &toClip);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    for (const support::Target* target : {&target_, &exactTarget_}) {
        target->bind();
        glClear(GL_DEPTH_BUFFER_BIT);
        draw(*target, depthOnly_);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_EQUAL);
}

void Stage::shade(GLuint program) const {
    draw(target_, program);
}

Image Stage::capture(GLuint program) const {
    exactTarget_.bind();
    glClear(GL_COLOR_BUFFER_BIT);
    draw(exactTarget_, program);
    return exactTarget_.read();
}

std::vector<chiaro::Surface> Stage::surfaces() const {
    const Image positions = capture(positions_);
    const Image normals = capture(normals_);
    const chiaro::Eye eye(view_);
    std::vector<chiaro::Surface> surfaces(positions.size());
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        surfaces[i] = chiaro::surface(positions[i], normals[i], eye.from(positions[i]));
    }
    return surfaces;
}

void Stage::drawTriangles() const {
    glBindVertexArray(layout_);
    glDrawArrays(GL_TRIANGLES, 0, vertexCount_);
}

void Stage::draw(const support::Target& target, GLuint program) const {
    target.bind();
    glUseProgram(program);
    drawTriangles();
}

void requireSameImage(const Image& image, const Image& reference, const std::string& what) {
    if (std::ranges::none_of(reference, [](const glm::vec4& pixel) { return pixel.x > 0; })) {
        throw std::runtime_error(what + ": the reference is black");
    }
    for (std::size_t i = 0; i < image.size(); ++i) {
        const glm::vec4 difference = glm::abs(image[i] - reference[i]);
        if (!glm::all(glm::lessThanEqual(difference, 1e-3f * reference[i] + 1e-5f))) {
            throw std::runtime_error(what + ": pixel " + std::to_string(i) + " is " +
                                     chiaro::detail::describe(glm::vec3(image[i])) +
                                     " and should be " +
                                     chiaro::detail::describe(glm::vec3(reference[i])));
        }
    }
}

} // namespace bench
