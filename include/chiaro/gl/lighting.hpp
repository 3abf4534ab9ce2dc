#pragma once

#include <chiaro/features.hpp>
#include <chiaro/gl/loader.hpp>
#include <chiaro/light_set.hpp>
#include <chiaro/view.hpp>

#include <memory>

namespace chiaro::gl {

namespace internal {
struct Access;
}

/// Where lights are sorted into cells. The picture is the same, and so is your shader.
enum class Culling {
    Automatic, ///< Compute shaders on GL 4.3 and up, else the CPU.
    Cpu,
    Compute, ///< Up to 16 lights are still sorted on the CPU, which is quicker for so few.
    Off,     ///< Every point visits every light; for comparison.
#pragma push_macro("None")
#undef None
    None = Off, ///< The same, unless Xlib has made it a macro.
#pragma pop_macro("None")
};

struct Options {
    int firstTextureUnit = 8;     ///< `bind` uses this unit and at most seven after it.
    int firstUniformBinding = 32; ///< Likewise this binding and at most three after it.
    ModelSet models{};            ///< What `features` tells `expandIncludes` to compile in.

    /// Promises that no light sets `ambient`, `attenuation`, `fade`, `exponent` or a `specular`
    /// unlike its `diffuse`. Shaders then leave those out, and `update` refuses such a light.
    bool plainLights = false;

    Culling culling = Culling::Automatic;
};

/// The depth texture of the view's framebuffer, filled by a pre-pass. It only makes culling
/// tighter: surfaces that are not in it, and stale or wrong contents, are still lit right.
struct DepthTexture {
    unsigned name = 0;
    bool multisampled = false;
    Vec2 range{0, 1}; ///< As given to `glDepthRange`.

    bool operator==(const DepthTexture&) const = default;
};

struct Statistics {
    Culling culling = Culling::Off; ///< What is in use; never `Automatic`.
    std::size_t gpuBytes = 0;       ///< In buffers and textures, the shared ones included.
    std::size_t uploadedBytes = 0;  ///< Light data that the last `update` sent.
};

/// Feeds `chiaro/scene.glsl`: keeps a `LightSet` on the GPU, sorted into cells for one view.
///
/// Make, use and destroy it with the same context current. Every call but `bind` leaves the GL
/// state as it found it. Bad input, or a lack of memory, throws `Error` and changes nothing.
class Lighting {
public:
    explicit Lighting(const Loader& loader, const Options& options = {});
    Lighting(Lighting&&) noexcept;
    Lighting& operator=(Lighting&&) noexcept;
    ~Lighting();

    /// A `Lighting` for one more view, which shares this one's lights on the GPU. Programs that
    /// are attached to either work with both.
    [[nodiscard]] Lighting secondView() const;

    /// Pass this to `expandIncludes`.
    [[nodiscard]] Features features() const;

    /// Points a program's uniforms at what `bind` binds. Call it after every link.
    void attach(unsigned program) const;

    /// Uploads the lights that changed and sorts them for this view. It does not wait for the GPU,
    /// except that `Shadows` may at a view's first update and after a cut.
    void update(const LightSet& lights, const View& view, const DepthTexture& depth = {});

    /// Binds the uniform block and the texture units that the options name. Fails if another view
    /// has been updated with different lights since this one was.
    void bind() const;

    /// The most lights that `update` takes on this driver.
    [[nodiscard]] std::size_t maxLights() const;

    [[nodiscard]] Statistics statistics() const;

private:
    friend internal::Access;
    struct State;
    explicit Lighting(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace chiaro::gl
