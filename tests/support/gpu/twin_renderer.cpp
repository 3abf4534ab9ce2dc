#include "support/gpu/twin_renderer.hpp"

#include "support/lights.hpp"
#include "support/likeness.hpp"
#include "support/random.hpp"

namespace chiaro::test {
namespace {

constexpr IVec2 frameSize(200);

const char* const vertexShader = R"(#version 330 core
    uniform mat4 toClip;
    layout(location = 0) in vec3 corner;
    out vec3 position;
    flat out vec3 faceNormal;
    flat out int index;
    void main() {
        int face = gl_VertexID / 6 % 6;
        faceNormal = vec3(equal(ivec3(face / 2), ivec3(0, 1, 2))) * (face % 2 * 2 - 1);
        index = gl_VertexID / 6 % 5;
        position = corner;
        gl_Position = toClip * vec4(corner, 1);
    })";

const char* const fragmentStart = R"(#version 330 core
    #include "chiaro/antialias.glsl"
    #include "chiaro/debug.glsl"
    #include "chiaro/g_buffer.glsl"
    layout(std140) uniform Materials { ChiaroMaterial materials[5]; };
    uniform ivec2 debugging;
    in vec3 position;
    flat in vec3 faceNormal;
    flat in int index;
    layout(location = 0) out vec4 color;
    layout(location = 1) out uvec4 words;
    layout(location = 2) out vec4 geometry;
    layout(location = 3) out vec2 centerDepth;
    void main() {
        vec3 wave = 0.5 + 0.5 * sin(2 * position);
        ChiaroPaint paint = ChiaroPaint(wave, wave.yzx, wave.z, 0.5 + 0.5 * wave.x, wave.y);
        float baked = wave.z;
        vec3 normal = faceNormal + 0.3 * (wave.zxy - 0.5);
        ChiaroSurface surface = chiaro_bump(chiaro_surface(position, faceNormal), normal);
        surface = chiaro_antialias(chiaro_side(surface, dot(faceNormal, surface.toEye) > 0));
        ChiaroMaterial material = chiaro_painted(materials[index], paint);
)";

support::Program programEnding(const gl::Lighting& lighting, const char* end) {
    support::Program program(vertexShader, std::string(fragmentStart).append(end).append("}"),
                             lighting.features());
    lighting.attach(program);
    return program;
}

} // namespace

TwinRenderer::TwinRenderer(gl::Lighting& lighting, const LightSet& lights, int samples,
                           GLenum depthFormat)
    : lighting_(lighting), lights_(lights),
      target_(frameSize, {GL_RGBA32F, GL_RGBA32F}, samples, depthFormat), gBuffer_(target_),
      writing_(programEnding(lighting, R"(
          color = vec4(material.emission, 1);
          geometry = chiaro_packGeometry(surface);
          centerDepth = gl_FragCoord.zw;
          words = chiaro_packGBuffer(index, material.model, paint, surface, baked);)")) {
    const std::vector<Material> table = materials();
    glBindBuffer(GL_UNIFORM_BUFFER, materials_);
    glBufferData(GL_UNIFORM_BUFFER, std::ssize(std::as_bytes(std::span(table))), table.data(),
                 GL_STATIC_DRAW);
}

Corners TwinRenderer::corners() {
    Random random(1);
    std::vector<Bounds> boxes{{Vec3(-6), Vec3(6)}};
    while (boxes.size() < 12) {
        const Vec3 center = random.direction() * 4.f;
        const Vec3 half = random.vector(0.3f, 1.2f);
        boxes.push_back({center - half, center + half});
    }
    boxes.front().high.y = -5; // a floor, with nothing behind most of the rest
    boxes.push_back({{5, -5, -6}, {6, 6, 6}});
    return cornersOf(boxes);
}

std::vector<Material> TwinRenderer::materials() {
    Random random(2);
    std::vector<Material> table;
    for (const Model model : allModels) {
        Material& material = table.emplace_back(random.material(model));
        material.metallic = 0.7f;
        material.roughness = 0.6f;
        material.occlusion = random.uniform(0.5f, 1);
        material.transmission = random.vector();
        material.transmissionDepth = random.uniform(0.5f, 2);
    }
    return table;
}

void TwinRenderer::clear(const View& view) const {
    target_.bind();
    glClearDepth(view.clipDepth == ClipDepth::ZeroToOne ? 0 : 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/// The tests' views with a clip depth from 0 to 1 are all reversed.
void TwinRenderer::draw(GLuint program, const View& view) const {
    const Mat4 toClip = view.projection * view.view;
    const bool reversed = view.clipDepth == ClipDepth::ZeroToOne;
    if (GLAD_GL_VERSION_4_5) {
        GLint origin = 0;
        glGetIntegerv(GL_CLIP_ORIGIN, &origin);
        glClipControl(static_cast<GLenum>(origin),
                      reversed ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(reversed ? GL_GREATER : GL_LESS);
    glViewport(view.viewport.x, view.viewport.y, view.viewport.width, view.viewport.height);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, materials_);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, &toClip[0].x);
    triangles_.draw();
}

Frame TwinRenderer::forward(const View& view, const gl::DeferredOutput& output) {
    const bool debugs = output.debugView != DebugView::Off;
    std::optional<support::Program>& program = debugs ? debugging_ : forward_;
    if (!program) {
        program =
            programEnding(lighting_, debugs ? "color = vec4(chiaro_debugColor(debugging.x, "
                                              "debugging.y, material, surface, baked), 1);"
                                            : "color = vec4(chiaro_color(material, "
                                              "chiaro_shadeScene(material, surface, baked)), 1);");
    }
    lighting_.update(lights_, view);
    lighting_.bind();
    clear(view);
    glColorMaski(1, GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glUseProgram(*program);
    glUniform2i(program->uniform("debugging"), static_cast<GLint>(output.debugView),
                output.debugLight);
    draw(*program, view);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return read();
}

void TwinRenderer::drawGBuffer(const View& view) {
    lighting_.update(lights_, view); // for chiaro_toEye
    lighting_.bind();
    clear(view);
    gBuffer_.bind();
    draw(writing_, view);
    lighting_.update(lights_, view, gBuffer().depth);
    lighting_.bind();
    gBuffer_.bindForLighting();
}

Frame TwinRenderer::deferred(gl::Deferred& pass, const View& view,
                             const gl::DeferredOutput& output) {
    drawGBuffer(view);
    if (output.debugView != DebugView::Off) {
        glClear(GL_COLOR_BUFFER_BIT);
    }
    pass.light(view, gBuffer(), output);
    return read();
}

Frame TwinRenderer::read(int attachment) const {
    const support::Target resolved(frameSize);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target_.framebuffer());
    glReadBuffer(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachment));
    glBlitFramebuffer(0, 0, frameSize.x, frameSize.y, 0, 0, frameSize.x, frameSize.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    Frame frame = resolved.read();
    target_.bind();
    return frame;
}

testing::AssertionResult looksTheSame(const Frame& actual, const Frame& expected) {
    const support::Likeness likeness = support::likenessOf(actual, expected);
    return testing::AssertionResult(likeness.shown >= 2000 && likeness.isCloseEnough())
           << likeness.differing << " of " << likeness.shown << " pixels differ";
}

} // namespace chiaro::test
