#include "deferred/checks.hpp"

#include <chiaro/camera.hpp>

namespace chiaro::gl::internal {
namespace {

struct TextureFacts {
    IVec2 size{0};
    int samples = 0;
    GLint format = 0;
};

/// Fails unless the texture is of the kind that `depth` says and covers the viewport.
TextureFacts inspect(const Gl& gl, const std::string& field, GLuint name, const DepthTexture& depth,
                     const Viewport& viewport) {
    const TextureTarget kind = targetOf(depth);
    const auto kept = keepTexture(gl, kind.target, kind.binding);
    bindChecked(gl, name, depth, field, "GBuffer.depth");
    TextureFacts facts;
    gl.GetTexLevelParameteriv(kind.target, 0, GL_TEXTURE_WIDTH, &facts.size.x);
    gl.GetTexLevelParameteriv(kind.target, 0, GL_TEXTURE_HEIGHT, &facts.size.y);
    gl.GetTexLevelParameteriv(kind.target, 0, GL_TEXTURE_SAMPLES, &facts.samples);
    gl.GetTexLevelParameteriv(kind.target, 0, GL_TEXTURE_INTERNAL_FORMAT, &facts.format);
    if (viewport.x > facts.size.x - viewport.width || viewport.y > facts.size.y - viewport.height) {
        detail::fail(field + " is " + std::to_string(facts.size.x) + "x" +
                     std::to_string(facts.size.y) +
                     ", which View.viewport reaches past; resize it");
    }
    if (const int samples = integer(gl, GL_SAMPLES);
        depth.multisampled && facts.samples != samples) {
        detail::fail(field + " has " + std::to_string(facts.samples) +
                     " samples and the bound framebuffer " + std::to_string(samples) +
                     "; light it into one with as many, then resolve that");
    }
    return facts;
}

/// The pass measures positions from the bound view's eye, which a jitter moves only by rounding.
bool isSame(const Eye& a, const Eye& b) {
    return glm::distance(a.position, b.position) <= 1e-6f * glm::length(a.position) + 1e-12f &&
           glm::distance(a.backward, b.backward) <= 1e-5f;
}

void checkTarget(const Gl& gl, const DeferredOutput& output) {
    if (gl.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        detail::fail("the bound draw framebuffer is incomplete; bind the one to light");
    }
    if (output.separateSpecular && integer(gl, GL_DRAW_BUFFER1) == GL_NONE) {
        detail::fail("DeferredOutput.separateSpecular needs a draw buffer 1; see glDrawBuffers");
    }
}

} // namespace

void checkMaterials(std::span<const Material> materials, std::size_t most) {
    if (materials.size() > most) {
        detail::fail("the material table has " + std::to_string(materials.size()) +
                     " entries; this driver takes at most " + std::to_string(most));
    }
    for (std::size_t index = 0; index < materials.size(); ++index) {
        if (const std::optional<Error> fault = validate(materials[index])) {
            detail::fail("entry " + std::to_string(index) + " of the table: " + fault->what());
        }
    }
}

void checkFrame(const Context& context, const View& view, const GBuffer& gBuffer,
                const DeferredOutput& output, bool readsSurfaces) {
    detail::failOn(validate(view));
    checkRange(gBuffer.depth, "GBuffer.depth");
    detail::Checker choice("DeferredOutput");
    choice.oneOf("debugView", output.debugView, DebugView::LightCount);
    detail::failOn(choice.fault());

    const Gl& gl = context.gl;
    GLint sceneBuffer = 0;
    gl.GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING,
                     static_cast<GLuint>(context.options.firstUniformBinding), &sceneBuffer);
    const auto bound = std::ranges::find(context.views, static_cast<GLuint>(sceneBuffer),
                                         &ViewRecord::sceneBuffer);
    if (bound == context.views.end()) {
        detail::fail(
            "no lights of its Lighting are bound; call Lighting::bind before Deferred::light");
    }
    if (!(*bound)->eye || !isSame(*(*bound)->eye, Eye(view))) {
        detail::fail("the bound lights are of another view; call Lighting::update with this one, "
                     "then Lighting::bind");
    }
    context.requireCurrent(**bound);
    requireViewport(view);
    checkTarget(gl, output);
    inspect(gl, "GBuffer.depth.name", gBuffer.depth.name, gBuffer.depth, view.viewport);
    const auto require = [&](const char* field, GLuint name, GLint format, const char* formatName) {
        if (inspect(gl, field, name, gBuffer.depth, view.viewport).format != format) {
            detail::fail(std::string(field) + " has another format than " + formatName);
        }
    };
    if (readsSurfaces && gBuffer.surfacesRest != 0) {
        require("GBuffer.surfaces", gBuffer.surfaces, GL_RGBA16, "GL_RGBA16");
        require("GBuffer.surfacesRest", gBuffer.surfacesRest, GL_RGBA16, "GL_RGBA16");
    } else if (readsSurfaces) {
        require("GBuffer.surfaces", gBuffer.surfaces, GL_RGBA32UI, "GL_RGBA32UI");
    }
    if (readsSurfaces && gBuffer.geometry != 0) {
        require("GBuffer.geometry", gBuffer.geometry, GL_RGBA16, "GL_RGBA16");
    }
    if (gBuffer.depth.multisampled && gBuffer.centerDepths != 0) {
        require("GBuffer.centerDepths", gBuffer.centerDepths, GL_RG32F, "GL_RG32F");
    }
}

} // namespace chiaro::gl::internal
