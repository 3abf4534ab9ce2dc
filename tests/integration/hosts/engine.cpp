#include "engine.hpp"

#include "opengl.hpp"
#include "shaders.hpp"

#include <iostream>

namespace host {

using namespace chiaro;

namespace {

constexpr std::array<GLenum, 5> attachments{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                            GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3,
                                            GL_COLOR_ATTACHMENT4};

/// A failure shows as an error from `attach`, or as a GL error at the first draw.
GLuint link(const char* fragment, const Features& features = {}) {
    const GLuint program = glCreateProgram();
    const auto add = [program](GLenum stage, const std::string& source) {
        const GLuint shader = glCreateShader(stage);
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    };
    add(GL_VERTEX_SHADER, vertexShader("toClip"));
    add(GL_FRAGMENT_SHADER, fragmentShader(fragment, features));
    glLinkProgram(program);
    return program;
}

GLuint bindNewFramebuffer() {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

GLuint attachTexture(GLenum attachment, GLenum format, int side, int samples) {
    const GLenum kind = samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(kind, texture);
    if (samples > 0) {
        glTexImage2DMultisample(kind, samples, format, side, side, GL_TRUE);
    } else {
        const GLenum channels = attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT
                                : format == GL_RGBA32UI           ? GL_RGBA_INTEGER
                                                                  : GL_RGBA;
        glTexImage2D(kind, 0, static_cast<GLint>(format), side, side, 0, channels, GL_UNSIGNED_INT,
                     nullptr);
    }
    glFramebufferTexture(GL_FRAMEBUFFER, attachment, texture, 0);
    return texture;
}

} // namespace

Geometry::Geometry(const Courtyard& scene) : depthOnly_(link(depthOnly)), capture_(link(capture)) {
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    std::vector<std::array<Vec3, 2>> vertices;
    for (const Bounds& box : scene.boxes) {
        for (const auto& [a, b, c, d] : faces) {
            const Vec3 normal = glm::normalize(
                glm::cross(box.corner(b) - box.corner(a), box.corner(c) - box.corner(a)));
            for (const int corner : {a, b, c, a, c, d}) {
                vertices.push_back({box.corner(corner), normal});
            }
        }
    }
    count_ = static_cast<int>(vertices.size());
    constexpr GLsizei stride = sizeof vertices[0];
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, count_ * stride, vertices.data(), GL_STATIC_DRAW);
    glGenVertexArrays(1, &layout_);
    glBindVertexArray(layout_);
    for (const GLuint attribute : {0U, 1U}) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, 3, GL_FLOAT, GL_FALSE, stride,
                              reinterpret_cast<void*>(attribute * sizeof(Vec3)));
    }
}

void Geometry::draw(unsigned program, const Mat4& toClip) const {
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, &toClip[0].x);
    glBindVertexArray(layout_);
    glDrawArrays(GL_TRIANGLES, 0, count_);
}

Callbacks Geometry::callbacks() const {
    return {.drawDepth = [this](const MapCamera& pass) { draw(depthOnly_, pass.viewProjection); },
            .drawCapture = [this](const MapCamera& pass) { draw(capture_, pass.viewProjection); }};
}

Renderer::Renderer(const Geometry& geometry, const gl::Lighting& lighting, int side, int samples)
    : geometry_(geometry), side_(side), prepass_(link(prepass)),
      forward_(link(forward, lighting.features())) {
    lighting.attach(forward_);
    resolved_ = bindNewFramebuffer();
    attachTexture(attachments[0], GL_RGBA32F, side, 0);
    colorOnly_ = bindNewFramebuffer();
    const GLuint color = attachTexture(attachments[0], GL_RGBA32F, side, samples);
    whole_ = bindNewFramebuffer();
    glFramebufferTexture(GL_FRAMEBUFFER, attachments[0], color, 0);
    attachTexture(attachments[1], GL_RGBA32F, side, samples);
    attachTexture(attachments[2], GL_RGBA32F, side, samples);
    gBuffer_ = {.surfaces = attachTexture(attachments[3], GL_RGBA32UI, side, samples),
                .depth = {attachTexture(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, side, samples),
                          samples > 0},
                .centerDepths = attachTexture(attachments[4], GL_RG32F, side, samples)};
}

void Renderer::drawPrepass(const View& view) const {
    constexpr std::array<GLuint, 4> nothing{};
    glBindFramebuffer(GL_FRAMEBUFFER, whole_);
    glDrawBuffers(3, attachments.data());
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawBuffers(5, attachments.data());
    glClearBufferuiv(GL_COLOR, 3, nothing.data());
    glViewport(view.viewport.x, view.viewport.y, view.viewport.width, view.viewport.height);
    glEnable(GL_DEPTH_TEST);
    geometry_.draw(prepass_, view.projection * view.view);
    glBindFramebuffer(GL_FRAMEBUFFER, colorOnly_);
}

void Renderer::drawForward(const View& view) const {
    glBindFramebuffer(GL_FRAMEBUFFER, whole_);
    glDrawBuffers(3, attachments.data());
    glViewport(view.viewport.x, view.viewport.y, view.viewport.width, view.viewport.height);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    geometry_.draw(forward_, view.projection * view.view);
}

void Renderer::draw(Rig& rig, const Courtyard& scene, const View& view, Path path) const {
    drawPrepass(view);
    rig.lighting.update(scene.lights, view, gBuffer_.depth);
    rig.lighting.bind();
    if (path == Path::Forward) {
        drawForward(view);
    } else {
        rig.deferred.light(view, gBuffer_);
    }
}

Frame Renderer::read() const {
    const auto picture = [this](GLenum attachment) {
        std::vector<Vec4> pixels(static_cast<std::size_t>(side_ * side_));
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, whole_);
        glReadBuffer(attachment);
        glBlitFramebuffer(0, 0, side_, side_, 0, 0, side_, side_, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_);
        glReadPixels(0, 0, side_, side_, GL_RGBA, GL_FLOAT, pixels.data());
        return pixels;
    };
    return {picture(attachments[0]), picture(attachments[1]), picture(attachments[2])};
}

int drawAndJudge(const gl::Loader& loader) {
    if (!loadOpenGl(loader)) {
        std::cerr << "the host's loader has failed\n";
        return 1;
    }
    const Courtyard scene;
    const View view = scene.view(64);
    const Geometry geometry(scene);
    Rig rig(loader, scene, geometry.callbacks());
    const Renderer renderer(geometry, rig.lighting, view.viewport.width);
    rig.settle(scene, view);
    bool passed = true;
    for (const Path path : {Path::Forward, Path::Deferred}) {
        renderer.draw(rig, scene, view, path);
        const Verdict verdict = judge(renderer.read(), path, scene, view, Snapshots(rig));
        std::cout << verdict << '\n';
        passed = passed && verdict.passed();
    }
    return passed && glGetError() == GL_NO_ERROR ? 0 : 1;
}

} // namespace host
