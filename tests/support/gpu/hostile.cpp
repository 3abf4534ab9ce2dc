#include "support/gpu/hostile.hpp"

#include "support/headless.hpp"

#include <array>

namespace chiaro::test {
namespace {

constexpr GLuint unitCount = 24;
constexpr GLuint bindingCount = 36;
constexpr GLuint lastViewport = 15;
constexpr GLuint lastDrawBuffer = 7;

constexpr auto switches = std::to_array<GLenum>(
    {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_BLEND, GL_FRAMEBUFFER_SRGB,
     GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP, GL_POLYGON_OFFSET_FILL, GL_CLIP_DISTANCE0});

constexpr auto pixelStores =
    std::to_array<GLenum>({GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS,
                           GL_UNPACK_SKIP_ROWS, GL_PACK_SWAP_BYTES, GL_UNPACK_SWAP_BYTES});

constexpr auto bufferTargets = std::to_array<GLenum>(
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_COPY_WRITE_BUFFER, GL_UNIFORM_BUFFER});

constexpr auto settings = std::to_array<GLenum>({GL_VIEWPORT,
                                                 GL_SCISSOR_BOX,
                                                 GL_COLOR_WRITEMASK,
                                                 GL_DEPTH_WRITEMASK,
                                                 GL_DEPTH_FUNC,
                                                 GL_DEPTH_RANGE,
                                                 GL_DEPTH_CLAMP,
                                                 GL_DEPTH_CLEAR_VALUE,
                                                 GL_COLOR_CLEAR_VALUE,
                                                 GL_FRONT_FACE,
                                                 GL_CULL_FACE_MODE,
                                                 GL_POLYGON_MODE,
                                                 GL_POLYGON_OFFSET_FACTOR,
                                                 GL_POLYGON_OFFSET_UNITS,
                                                 GL_POLYGON_OFFSET_CLAMP,
                                                 GL_BLEND_SRC_RGB,
                                                 GL_BLEND_DST_RGB,
                                                 GL_CLIP_ORIGIN,
                                                 GL_CLIP_DEPTH_MODE,
                                                 GL_TEXTURE_CUBE_MAP_SEAMLESS,
                                                 GL_PACK_ALIGNMENT,
                                                 GL_UNPACK_ALIGNMENT,
                                                 GL_ACTIVE_TEXTURE,
                                                 GL_CURRENT_PROGRAM,
                                                 GL_VERTEX_ARRAY_BINDING,
                                                 GL_DRAW_FRAMEBUFFER_BINDING,
                                                 GL_READ_FRAMEBUFFER_BINDING,
                                                 GL_PIXEL_PACK_BUFFER_BINDING,
                                                 GL_PIXEL_UNPACK_BUFFER_BINDING,
                                                 GL_COPY_WRITE_BUFFER_BINDING,
                                                 GL_UNIFORM_BUFFER_BINDING});

constexpr auto unitBindings = std::to_array<GLenum>(
    {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_3D, GL_TEXTURE_BINDING_CUBE_MAP,
     GL_TEXTURE_BINDING_BUFFER, GL_SAMPLER_BINDING});

void apply(bool hostile, GLuint buffer, GLuint texture, GLuint sampler) {
    for (const GLenum name : switches) {
        (hostile ? glEnable : glDisable)(name);
    }
    for (const GLenum name : pixelStores) {
        glPixelStorei(name, hostile ? 1 : 0);
    }
    for (const GLenum target : bufferTargets) {
        glBindBuffer(target, buffer);
    }
    for (GLuint unit = 0; unit < unitCount; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindSampler(unit, sampler);
    }
    glActiveTexture(hostile ? GL_TEXTURE5 : GL_TEXTURE0);
    const GLboolean writes = hostile ? GL_FALSE : GL_TRUE;
    glColorMask(writes, writes, writes, writes);
    glDepthMask(writes);
    glDepthFunc(hostile ? GL_GREATER : GL_LESS);
    glFrontFace(hostile ? GL_CW : GL_CCW);
    glPolygonMode(GL_FRONT_AND_BACK, hostile ? GL_LINE : GL_FILL);
    glBlendFunc(hostile ? GL_ZERO : GL_ONE, GL_ZERO);
    glClipControl(hostile ? GL_UPPER_LEFT : GL_LOWER_LEFT,
                  hostile ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    // An extension before OpenGL 4.6, which glad does not load.
    reinterpret_cast<PFNGLPOLYGONOFFSETCLAMPPROC>(support::HeadlessContext::getProcAddress(
        "glPolygonOffsetClamp"))(0, 0, hostile ? 1e-9f : 0);
    glDepthRange(0, 1);
    if (hostile) {
        glViewportIndexedf(lastViewport, 1.5f, 2, 3, 4);
        glScissorIndexed(lastViewport, 4, 3, 2, 1);
        glDepthRangeIndexed(lastViewport, 0.25, 0.5);
        glDisablei(GL_SCISSOR_TEST, lastViewport);
        glBlendFunci(lastDrawBuffer, GL_DST_COLOR, GL_SRC_ALPHA);
    }
    glBlendEquationi(lastDrawBuffer, hostile ? GL_MAX : GL_FUNC_ADD);
}

} // namespace

HostileState::HostileState() {
    glSamplerParameteri(sampler_, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(sampler_, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glScissor(1, 1, 1, 1);
    apply(true, buffer_, texture_, sampler_);
    glBufferData(GL_COPY_WRITE_BUFFER, 16, nullptr, GL_STATIC_DRAW);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer_);
}

HostileState::~HostileState() {
    apply(false, 0, 0, 0);
}

std::map<std::string, std::vector<double>> glState() {
    std::map<std::string, std::vector<double>> state;
    const auto record = [&state](const auto& names, const std::string& where) {
        for (const GLenum name : names) {
            std::vector<double>& values = state[std::to_string(name).append(where)];
            values.resize(4);
            glGetDoublev(name, values.data());
        }
    };
    record(switches, "");
    record(pixelStores, "");
    record(settings, "");

    const auto recordAt = [&state](GLuint index, std::initializer_list<GLenum> names) {
        for (const GLenum name : names) {
            std::vector<double>& values = state[std::to_string(name).append(", the last")];
            values.resize(4);
            glGetDoublei_v(name, index, values.data());
        }
    };
    recordAt(lastViewport, {GL_VIEWPORT, GL_SCISSOR_BOX, GL_DEPTH_RANGE});
    recordAt(lastDrawBuffer, {GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB});
    state["last scissor test"].push_back(glIsEnabledi(GL_SCISSOR_TEST, lastViewport));

    GLint active = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLuint unit = 0; unit < unitCount; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        record(unitBindings, std::string(" on unit ").append(std::to_string(unit)));
    }
    glActiveTexture(static_cast<GLenum>(active));

    for (GLuint binding = 0; binding < bindingCount; ++binding) {
        GLint buffer = 0;
        glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, binding, &buffer);
        state["uniform bindings"].push_back(buffer);
    }
    return state;
}

} // namespace chiaro::test
