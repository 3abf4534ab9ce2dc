#include "device/draw_state.hpp"

namespace chiaro::gl::internal {
namespace {

// clang-format off
/// All are off when neutral.
constexpr auto switches = std::to_array<OptionalName>({
    GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_DEPTH_CLAMP, GL_POLYGON_OFFSET_FILL,
    GL_POLYGON_SMOOTH, GL_RASTERIZER_DISCARD, GL_FRAMEBUFFER_SRGB, GL_COLOR_LOGIC_OP, GL_DITHER,
    GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK,
    GL_TEXTURE_CUBE_MAP_SEAMLESS, GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2,
    GL_CLIP_DISTANCE3, GL_CLIP_DISTANCE4, GL_CLIP_DISTANCE5, GL_CLIP_DISTANCE6, GL_CLIP_DISTANCE7,
    {GL_ALPHA_TEST, &Gl::ARB_compatibility},
    {GL_POLYGON_STIPPLE, &Gl::ARB_compatibility},
    {GL_SAMPLE_SHADING, &Gl::ARB_sample_shading},
    {GL_DEPTH_BOUNDS_TEST_EXT, &Gl::EXT_depth_bounds_test},
    {GL_CONSERVATIVE_RASTERIZATION_INTEL, &Gl::INTEL_conservative_rasterization},
    {GL_CONSERVATIVE_RASTERIZATION_NV, &Gl::NV_conservative_raster}});

/// The two alignments, which are 1 when neutral, then those that are 0.
constexpr auto pixelStores = std::to_array<OptionalName>({
    GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT, GL_PACK_SWAP_BYTES, GL_UNPACK_SWAP_BYTES,
    GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH, GL_PACK_IMAGE_HEIGHT, GL_UNPACK_IMAGE_HEIGHT,
    GL_PACK_SKIP_PIXELS, GL_UNPACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS, GL_UNPACK_SKIP_ROWS,
    GL_PACK_SKIP_IMAGES, GL_UNPACK_SKIP_IMAGES, {GL_PACK_INVERT_MESA, &Gl::MESA_pack_invert}});
// clang-format on

/// Of the compatibility profile. The five scales, which are 1 when neutral, then those that are 0.
constexpr auto pixelTransfers = std::to_array<GLenum>(
    {GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE, GL_ALPHA_SCALE, GL_DEPTH_SCALE, GL_RED_BIAS,
     GL_GREEN_BIAS, GL_BLUE_BIAS, GL_ALPHA_BIAS, GL_DEPTH_BIAS, GL_MAP_COLOR});

constexpr auto blendNames =
    std::to_array<GLenum>({GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
                           GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA});

GLenum bindingOf(GLenum target) {
    switch (target) {
    case GL_TEXTURE_2D_ARRAY:
        return GL_TEXTURE_BINDING_2D_ARRAY;
    case GL_TEXTURE_2D_MULTISAMPLE:
        return GL_TEXTURE_BINDING_2D_MULTISAMPLE;
    case GL_TEXTURE_3D:
        return GL_TEXTURE_BINDING_3D;
    case GL_TEXTURE_CUBE_MAP:
        return GL_TEXTURE_BINDING_CUBE_MAP;
    case GL_TEXTURE_BUFFER:
        return GL_TEXTURE_BINDING_BUFFER;
    default:
        return GL_TEXTURE_BINDING_2D;
    }
}

} // namespace

ViewportGuard::ViewportGuard(const Gl& gl) : gl_(gl) {
    if (!gl.ARB_viewport_array) {
        Viewport& only = viewports_.front();
        gl.GetFloatv(GL_VIEWPORT, only.box.data());
        gl.GetIntegerv(GL_SCISSOR_BOX, only.scissor.data());
        gl.GetDoublev(GL_DEPTH_RANGE, only.depthRange.data());
        only.isScissored = gl.IsEnabled(GL_SCISSOR_TEST) == GL_TRUE;
        return;
    }
    for (GLuint i = 0; i < count; ++i) {
        Viewport& viewport = viewports_[i];
        gl.GetFloati_v(GL_VIEWPORT, i, viewport.box.data());
        gl.GetIntegeri_v(GL_SCISSOR_BOX, i, viewport.scissor.data());
        gl.GetDoublei_v(GL_DEPTH_RANGE, i, viewport.depthRange.data());
        viewport.isScissored = gl.IsEnabledi(GL_SCISSOR_TEST, i) == GL_TRUE;
    }
}

ViewportGuard::~ViewportGuard() {
    if (!gl_.ARB_viewport_array) {
        const auto& [box, scissor, depthRange, isScissored] = viewports_.front();
        gl_.Viewport(static_cast<GLint>(box[0]), static_cast<GLint>(box[1]),
                     static_cast<GLsizei>(box[2]), static_cast<GLsizei>(box[3]));
        gl_.Scissor(scissor[0], scissor[1], scissor[2], scissor[3]);
        gl_.DepthRange(depthRange[0], depthRange[1]);
        (isScissored ? gl_.Enable : gl_.Disable)(GL_SCISSOR_TEST);
        return;
    }
    for (GLuint i = 0; i < count; ++i) {
        const auto& [box, scissor, depthRange, isScissored] = viewports_[i];
        gl_.ViewportIndexedfv(i, box.data());
        gl_.ScissorIndexedv(i, scissor.data());
        gl_.DepthRangeIndexed(i, depthRange[0], depthRange[1]);
        (isScissored ? gl_.Enablei : gl_.Disablei)(GL_SCISSOR_TEST, i);
    }
}

DrawState::DrawState(const Gl& gl)
    : gl_(gl), settings_(readSettings()), viewports_(gl), blendFunctions_(readBlendFunctions()),
      drawFramebuffer_(bound(gl, GL_DRAW_FRAMEBUFFER_BINDING)),
      readFramebuffer_(bound(gl, GL_READ_FRAMEBUFFER_BINDING)), program_(gl),
      vertexArray_(bound(gl, GL_VERTEX_ARRAY_BINDING)) {
    neutralise();
}

DrawState::~DrawState() {
    apply(settings_);
    restoreBlendFunctions();
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_);
    gl_.BindVertexArray(vertexArray_);
}

void DrawState::neutralise() const {
    apply(
        {.restartsPrimitives = settings_.restartsPrimitives, .vertexClamp = settings_.vertexClamp});
    gl_.Disable(GL_SCISSOR_TEST);
    gl_.DepthRange(0, 1);
}

DrawState::Settings DrawState::readSettings() const {
    Settings now;
    now.restartsPrimitives = gl_.IsEnabled(GL_PRIMITIVE_RESTART) == GL_TRUE;
    for (std::size_t i = 0; i < switches.size(); ++i) {
        now.switches[i] = switches[i].existsIn(gl_) && gl_.IsEnabled(switches[i].name) == GL_TRUE;
    }
    for (GLuint buffer = 0; buffer < drawBufferCount; ++buffer) {
        now.blends[buffer] = gl_.IsEnabledi(GL_BLEND, buffer) == GL_TRUE;
        gl_.GetBooleani_v(GL_COLOR_WRITEMASK, buffer, now.colorMasks[buffer].data());
    }
    gl_.GetBooleanv(GL_DEPTH_WRITEMASK, &now.depthMask);
    now.depthFunction = bound(gl_, GL_DEPTH_FUNC);
    gl_.GetFloatv(GL_POLYGON_OFFSET_FACTOR, &now.offsetFactor);
    gl_.GetFloatv(GL_POLYGON_OFFSET_UNITS, &now.offsetUnits);
    if (gl_.ARB_polygon_offset_clamp) {
        gl_.GetFloatv(GL_POLYGON_OFFSET_CLAMP, &now.offsetClamp);
    }
    now.frontFace = bound(gl_, GL_FRONT_FACE);
    now.culledFace = bound(gl_, GL_CULL_FACE_MODE);
    gl_.GetIntegerv(GL_POLYGON_MODE, now.polygonModes.data());
    if (gl_.ARB_compatibility) {
        now.vertexClamp = bound(gl_, GL_CLAMP_VERTEX_COLOR);
        now.fragmentClamp = bound(gl_, GL_CLAMP_FRAGMENT_COLOR);
    } else {
        now.polygonModes[1] = now.polygonModes[0]; // the core profile has one mode
    }
    if (gl_.ARB_clip_control) {
        now.clipOrigin = bound(gl_, GL_CLIP_ORIGIN);
        now.clipDepth = bound(gl_, GL_CLIP_DEPTH_MODE);
    }
    return now;
}

DrawState::BlendFunctions DrawState::readBlendFunctions() const {
    BlendFunctions functions{};
    for (GLuint buffer = 0; buffer < (gl_.ARB_draw_buffers_blend ? drawBufferCount : 1); ++buffer) {
        for (std::size_t i = 0; i < blendNames.size(); ++i) {
            GLint value = 0;
            if (buffer == 0) {
                value = integer(gl_, blendNames[i]);
            } else {
                gl_.GetIntegeri_v(blendNames[i], buffer, &value);
            }
            functions[buffer][i] = static_cast<GLenum>(value);
        }
    }
    return functions;
}

void DrawState::restoreBlendFunctions() const {
    // Only those that changed, because these calls refuse KHR_blend_equation_advanced's equations.
    const BlendFunctions now = readBlendFunctions();
    for (GLuint buffer = 0; buffer < drawBufferCount; ++buffer) {
        const auto& blend = blendFunctions_[buffer];
        if (blend == now[buffer]) {
            continue;
        }
        if (gl_.ARB_draw_buffers_blend) {
            gl_.BlendFuncSeparatei(buffer, blend[0], blend[1], blend[2], blend[3]);
            gl_.BlendEquationSeparatei(buffer, blend[4], blend[5]);
        } else {
            gl_.BlendFuncSeparate(blend[0], blend[1], blend[2], blend[3]);
            gl_.BlendEquationSeparate(blend[4], blend[5]);
        }
    }
}

void DrawState::apply(const Settings& settings) const {
    (settings.restartsPrimitives ? gl_.Enable : gl_.Disable)(GL_PRIMITIVE_RESTART);
    for (std::size_t i = 0; i < switches.size(); ++i) {
        if (switches[i].existsIn(gl_)) {
            (settings.switches[i] ? gl_.Enable : gl_.Disable)(switches[i].name);
        }
    }
    if (gl_.ARB_compatibility) {
        gl_.ClampColor(GL_CLAMP_VERTEX_COLOR, settings.vertexClamp);
        gl_.ClampColor(GL_CLAMP_FRAGMENT_COLOR, settings.fragmentClamp);
    }
    for (GLuint buffer = 0; buffer < drawBufferCount; ++buffer) {
        (settings.blends[buffer] ? gl_.Enablei : gl_.Disablei)(GL_BLEND, buffer);
        const auto [red, green, blue, alpha] = settings.colorMasks[buffer];
        gl_.ColorMaski(buffer, red, green, blue, alpha);
    }
    gl_.DepthMask(settings.depthMask);
    gl_.DepthFunc(settings.depthFunction);
    if (gl_.ARB_polygon_offset_clamp) {
        gl_.PolygonOffsetClamp(settings.offsetFactor, settings.offsetUnits, settings.offsetClamp);
    } else {
        gl_.PolygonOffset(settings.offsetFactor, settings.offsetUnits);
    }
    gl_.FrontFace(settings.frontFace);
    gl_.CullFace(settings.culledFace);
    if (const auto [front, back] = settings.polygonModes; front == back) {
        gl_.PolygonMode(GL_FRONT_AND_BACK, static_cast<GLenum>(front));
    } else {
        gl_.PolygonMode(GL_FRONT, static_cast<GLenum>(front));
        gl_.PolygonMode(GL_BACK, static_cast<GLenum>(back));
    }
    if (gl_.ARB_clip_control) {
        gl_.ClipControl(settings.clipOrigin, settings.clipDepth);
    }
}

TransferState::TransferState(const Gl& gl)
    : gl_(gl), readClamp_(bound(gl, GL_CLAMP_READ_COLOR)),
      packBuffer_(bound(gl, GL_PIXEL_PACK_BUFFER_BINDING)),
      unpackBuffer_(bound(gl, GL_PIXEL_UNPACK_BUFFER_BINDING)) {
    static_assert(std::tuple_size_v<decltype(stores_)> == pixelStores.size());
    static_assert(std::tuple_size_v<decltype(transfers_)> == pixelTransfers.size());
    for (std::size_t i = 0; i < pixelStores.size(); ++i) {
        if (pixelStores[i].existsIn(gl)) {
            stores_[i] = integer(gl, pixelStores[i].name);
            gl.PixelStorei(pixelStores[i].name, i < 2 ? 1 : 0);
        }
    }
    for (std::size_t i = 0; gl.ARB_compatibility && i < pixelTransfers.size(); ++i) {
        gl.GetFloatv(pixelTransfers[i], &transfers_[i]);
        gl.PixelTransferf(pixelTransfers[i], i < 5 ? 1.0f : 0.0f);
    }
    gl.ClampColor(GL_CLAMP_READ_COLOR, GL_FIXED_ONLY);
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

TransferState::~TransferState() {
    for (std::size_t i = 0; i < pixelStores.size(); ++i) {
        if (pixelStores[i].existsIn(gl_)) {
            gl_.PixelStorei(pixelStores[i].name, stores_[i]);
        }
    }
    for (std::size_t i = 0; gl_.ARB_compatibility && i < pixelTransfers.size(); ++i) {
        gl_.PixelTransferf(pixelTransfers[i], transfers_[i]);
    }
    gl_.ClampColor(GL_CLAMP_READ_COLOR, readClamp_);
    gl_.BindBuffer(GL_PIXEL_PACK_BUFFER, packBuffer_);
    gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, unpackBuffer_);
}

BoundTexture::BoundTexture(const Gl& gl, int unit, GLenum target, GLuint texture, GLuint sampler)
    : gl_(gl), unit_(static_cast<GLuint>(unit)), target_(target),
      activeUnit_(bound(gl, GL_ACTIVE_TEXTURE)) {
    gl.ActiveTexture(GL_TEXTURE0 + unit_);
    texture_ = bound(gl, bindingOf(target));
    sampler_ = bound(gl, GL_SAMPLER_BINDING);
    gl.BindTexture(target, texture);
    gl.BindSampler(unit_, sampler);
}

BoundTexture::~BoundTexture() {
    gl_.ActiveTexture(GL_TEXTURE0 + unit_);
    gl_.BindTexture(target_, texture_);
    gl_.BindSampler(unit_, sampler_);
    gl_.ActiveTexture(activeUnit_);
}

} // namespace chiaro::gl::internal
