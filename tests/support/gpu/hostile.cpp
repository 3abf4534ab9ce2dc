#include "support/gpu/hostile.hpp"

#include "support/gpu/fixture.hpp"

#include <array>

namespace chiaro::test {
namespace {

constexpr GLuint unitCount = 24;
constexpr GLuint bindingCount = 36;
constexpr GLuint lastViewport = 15;
constexpr GLuint lastDrawBuffer = 7;

// Of extensions, which glad was generated without.
constexpr GLenum depthBoundsTest = 0x8890;
constexpr GLenum conservativeRasterization = 0x9346;
constexpr GLenum packInvert = 0x8758;

using Names = std::vector<GLenum>;

void addIf(bool exists, Names& names, const Names& more) {
    if (exists) {
        names.insert(names.end(), more.begin(), more.end());
    }
}

Names switches() {
    Names names{GL_SCISSOR_TEST,
                GL_DEPTH_TEST,
                GL_STENCIL_TEST,
                GL_CULL_FACE,
                GL_BLEND,
                GL_FRAMEBUFFER_SRGB,
                GL_RASTERIZER_DISCARD,
                GL_COLOR_LOGIC_OP,
                GL_POLYGON_OFFSET_FILL,
                GL_CLIP_DISTANCE0,
                GL_PRIMITIVE_RESTART,
                GL_PROGRAM_POINT_SIZE};
    addIf(GLAD_GL_VERSION_4_0, names, {GL_SAMPLE_SHADING});
    addIf(isCompatibility(), names, {GL_ALPHA_TEST, GL_FOG, GL_POINT_SMOOTH, GL_POINT_SPRITE});
    addIf(hasExtension("GL_EXT_depth_bounds_test"), names, {depthBoundsTest});
    addIf(hasExtension("GL_NV_conservative_raster"), names, {conservativeRasterization});
    return names;
}

Names pixelStores() {
    Names names{GL_PACK_ROW_LENGTH,  GL_UNPACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS,
                GL_UNPACK_SKIP_ROWS, GL_PACK_SWAP_BYTES,   GL_UNPACK_SWAP_BYTES};
    addIf(hasExtension("GL_MESA_pack_invert"), names, {packInvert});
    return names;
}

const Names scales{GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE, GL_ALPHA_SCALE, GL_DEPTH_SCALE};
const Names biases{GL_RED_BIAS,   GL_GREEN_BIAS, GL_BLUE_BIAS,
                   GL_ALPHA_BIAS, GL_DEPTH_BIAS, GL_MAP_COLOR};

constexpr auto bufferTargets =
    std::to_array<GLenum>({GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER,
                           GL_COPY_WRITE_BUFFER, GL_UNIFORM_BUFFER});

Names settings() {
    // clang-format off
    Names names{
        GL_VIEWPORT, GL_SCISSOR_BOX, GL_COLOR_WRITEMASK, GL_DEPTH_WRITEMASK, GL_DEPTH_FUNC,
        GL_DEPTH_RANGE, GL_DEPTH_CLAMP, GL_DEPTH_CLEAR_VALUE, GL_COLOR_CLEAR_VALUE, GL_FRONT_FACE,
        GL_CULL_FACE_MODE, GL_POLYGON_MODE, GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_OFFSET_UNITS,
        GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_TEXTURE_CUBE_MAP_SEAMLESS, GL_PACK_ALIGNMENT,
        GL_UNPACK_ALIGNMENT, GL_CLAMP_READ_COLOR, GL_ACTIVE_TEXTURE,
        GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_DRAW_FRAMEBUFFER_BINDING,
        GL_READ_FRAMEBUFFER_BINDING, GL_ARRAY_BUFFER_BINDING, GL_PIXEL_PACK_BUFFER_BINDING,
        GL_PIXEL_UNPACK_BUFFER_BINDING, GL_COPY_WRITE_BUFFER_BINDING, GL_UNIFORM_BUFFER_BINDING};
    // clang-format on
    addIf(GLAD_GL_VERSION_4_1, names, {GL_PROGRAM_PIPELINE_BINDING});
    addIf(GLAD_GL_VERSION_4_5, names, {GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE});
    addIf(hasExtension("GL_ARB_polygon_offset_clamp"), names, {GL_POLYGON_OFFSET_CLAMP});
    addIf(isCompatibility(), names, {GL_CLAMP_VERTEX_COLOR, GL_CLAMP_FRAGMENT_COLOR});
    addIf(isCompatibility(), names, scales);
    addIf(isCompatibility(), names, biases);
    return names;
}

constexpr auto unitBindings = std::to_array<GLenum>(
    {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_3D, GL_TEXTURE_BINDING_CUBE_MAP,
     GL_TEXTURE_BINDING_BUFFER, GL_SAMPLER_BINDING});

void applyCompatibility(bool hostile) {
    glClampColor(GL_CLAMP_VERTEX_COLOR, hostile ? GL_FALSE : GL_TRUE);
    glClampColor(GL_CLAMP_FRAGMENT_COLOR, hostile ? GL_TRUE : GL_FIXED_ONLY);
    glAlphaFunc(hostile ? GL_NEVER : GL_ALWAYS, 0);
    for (const GLenum name : scales) {
        glPixelTransferf(name, hostile ? 0.5f : 1);
    }
    for (const GLenum name : biases) {
        glPixelTransferf(name, hostile ? 0.25f : 0);
    }
}

/// What drivers have beyond OpenGL 3.3.
void applyNewer(bool hostile) {
    const auto find = support::HeadlessContext::getProcAddress;
    if (hasExtension("GL_ARB_polygon_offset_clamp")) {
        reinterpret_cast<PFNGLPOLYGONOFFSETCLAMPPROC>(find("glPolygonOffsetClamp"))(
            0, 0, hostile ? 1e-9f : 0);
    }
    if (hasExtension("GL_EXT_depth_bounds_test")) {
        reinterpret_cast<PFNGLDEPTHRANGEPROC>(find("glDepthBoundsEXT"))(0, hostile ? 0 : 1);
    }
    if (GLAD_GL_VERSION_4_5) {
        glClipControl(hostile ? GL_UPPER_LEFT : GL_LOWER_LEFT,
                      hostile ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    }
    if (!GLAD_GL_VERSION_4_1) {
        return;
    }
    glMinSampleShading(hostile ? 1 : 0);
    if (hostile) {
        glViewportIndexedf(lastViewport, 1.5f, 2, 3, 4);
        glScissorIndexed(lastViewport, 4, 3, 2, 1);
        glDepthRangeIndexed(lastViewport, 0.25, 0.5);
        glDisablei(GL_SCISSOR_TEST, lastViewport);
        glBlendFunci(lastDrawBuffer, GL_DST_COLOR, GL_SRC_ALPHA);
    }
    glBlendEquationi(lastDrawBuffer, hostile ? GL_MAX : GL_FUNC_ADD);
}

void apply(bool hostile, GLuint buffer, GLuint texture, GLuint sampler) {
    for (const GLenum name : switches()) {
        (hostile ? glEnable : glDisable)(name);
    }
    for (const GLenum name : pixelStores()) {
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
    glDepthRange(0, 1);
    glClampColor(GL_CLAMP_READ_COLOR, hostile ? GL_TRUE : GL_FIXED_ONLY);
    glPrimitiveRestartIndex(hostile ? ~0U : 0);
    applyNewer(hostile);
    if (isCompatibility()) {
        applyCompatibility(hostile);
    }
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
    record(switches(), "");
    record(pixelStores(), "");
    record(settings(), "");

    const auto recordAt = [&state](GLuint index, std::initializer_list<GLenum> names) {
        for (const GLenum name : names) {
            std::vector<double>& values = state[std::to_string(name).append(", the last")];
            values.resize(4);
            glGetDoublei_v(name, index, values.data());
        }
    };
    if (GLAD_GL_VERSION_4_1) {
        recordAt(lastViewport, {GL_VIEWPORT, GL_SCISSOR_BOX, GL_DEPTH_RANGE});
        recordAt(lastDrawBuffer, {GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB});
        state["last scissor test"].push_back(glIsEnabledi(GL_SCISSOR_TEST, lastViewport));
    }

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
