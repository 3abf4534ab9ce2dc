#pragma once

#include <chiaro/debug.hpp>
#include <chiaro/gl/lighting.hpp>

#include <functional>
#include <span>

namespace chiaro::gl {

/// The engine's textures, by name. Their pixels lie where those of the framebuffer to light do.
struct GBuffer {
    unsigned surfaces = 0; ///< `GL_RGBA32UI`, from `chiaro_packGBuffer`; unused with a `decode`.
    DepthTexture depth{};  ///< If it is multisampled, so are `surfaces` and the framebuffer.

    /// With multisampling: `gl_FragCoord.zw` as a `GL_RG32F`. It lets a pixel be lit once, at its
    /// centre, as forward shading does. Without it, each sample is lit where it lies.
    unsigned centerDepths = 0;

    /// `GL_RGBA16`, from `chiaro_packGeometry`: what normal maps and the shadows of smooth meshes
    /// need. Unused with a `decode`.
    unsigned geometry = 0;

    /// For a driver that cannot multisample integers: `surfaces` and this are both `GL_RGBA16`, and
    /// hold `chiaro_toRgba16` of the words `xy` and `zw`.
    unsigned surfacesRest = 0;
};

struct DeferredOptions {
    /// For a G-buffer of your own: GLSL 3.30 with no `#version` that defines
    /// `bool decode(inout ChiaroPixel pixel)`. Errors in it are reported with its line numbers.
    std::string decode{};

    /// Sets the uniforms of `decode`. Each `light` calls it with the program current.
    std::function<void(unsigned program)> setUniforms{};
};

/// What one call of `Deferred::light` adds to the framebuffer.
struct DeferredOutput {
    /// Highlights and reflections go to draw buffer 1, and the rest to draw buffer 0.
    bool separateSpecular = false;

    DebugView debugView = DebugView::Off; ///< It goes to draw buffer 0 alone.
    int debugLight = 0;                   ///< For `DebugView::OneLight`: into `LightSet::ids()`.
};

/// Lights a G-buffer with the lights, shadows, sky and bounce of a `Lighting` or any of its other
/// views. The rules of `Lighting` hold for it too.
class Deferred {
public:
    explicit Deferred(const Lighting& lighting, const DeferredOptions& options = {});
    Deferred(Deferred&&) noexcept;
    Deferred& operator=(Deferred&&) noexcept;
    ~Deferred();

    /// Replaces the table that the G-buffer indexes. Emission is not read: write that to the
    /// colour target along with the G-buffer.
    void setMaterials(std::span<const Material> materials);

    /// The longest table on this driver.
    [[nodiscard]] std::size_t maxMaterials() const;

    /// Adds the light to the colour in the bound framebuffer, within the view's viewport. Call it
    /// after `Lighting::update` with this view and `Lighting::bind`, with the `glClipControl`
    /// origin that the G-buffer was drawn with. It honours `GL_FRAMEBUFFER_SRGB`. A shader is
    /// compiled the first time that a kind of output or a set of features is seen.
    void light(const View& view, const GBuffer& gBuffer, const DeferredOutput& output = {});

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace chiaro::gl
