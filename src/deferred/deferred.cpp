#include <chiaro/gl/deferred.hpp>

#include "deferred/checks.hpp"
#include "device/draw_state.hpp"
#include "device/screen_pass.hpp"
#include "frame/context.hpp"
#include "frame/resources.hpp"
#include "frame/unprojection.hpp"

#include <chiaro/camera.hpp>
#include <chiaro/detail/fields.hpp>
#include <chiaro/g_buffer.hpp>

#include <map>

namespace chiaro::gl {
namespace {

using namespace internal;

constexpr std::size_t materialRows = sizeof(Material) / sizeof(IVec4);

/// For the material table, and the five textures that a G-buffer may have.
constexpr int unitCount = 6;

/// The last units, which an engine's decode function is least likely to want.
int firstSpareUnit(const Context& context) {
    const int first = integer(context.gl, GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) - unitCount;
    const int taken = context.options.firstTextureUnit;
    return taken + reservedUnits <= first ? first : taken - unitCount;
}

/// The arguments of `ChiaroMaterial`'s constructor, each read from where C++ puts it.
std::string materialFromBits() {
    std::string arguments;
    for (const detail::Field& field : detail::fieldOfType<Material>().members) {
        const std::string bits = "materialBits(index, " + std::to_string(field.offset / 16) + ")." +
                                 std::string("xyzw").substr(field.offset % 16 / 4, field.size / 4);
        arguments += (arguments.empty() ? "" : ", ") +
                     (field.type == "int" ? bits : "intBitsToFloat(" + bits + ")");
    }
    return arguments;
}

/// The `#define` lines that the pass's shaders choose by.
std::string switchesFor(const GBuffer& gBuffer, const DeferredOutput& output) {
    std::string lines;
    const auto define = [&lines](const char* name, std::size_t value) {
        lines.append("#define ").append(name).append(std::to_string(value)).append("\n");
    };
    define("CHIARO_MULTISAMPLED ", gBuffer.depth.multisampled ? 1 : 0);
    define("CHIARO_HAS_GEOMETRY ", gBuffer.geometry != 0 ? 1 : 0);
    define("CHIARO_SPLIT_SURFACES ", gBuffer.surfacesRest != 0 ? 1 : 0);
    define("CHIARO_SEPARATE_SPECULAR ", output.separateSpecular ? 1 : 0);
    define("CHIARO_DEBUGGING ", output.debugView != DebugView::Off ? 1 : 0);
    return lines;
}

/// The step between the depths that the bound texture can hold near 0.
float depthStep(const Gl& gl, GLenum target, ClipDepth clipDepth) {
    GLint bits = 0;
    gl.GetTexLevelParameteriv(target, 0, GL_TEXTURE_DEPTH_SIZE, &bits);
    // Floats keep their fine steps only if no half is added to the clip depth.
    const bool isFloat = bits == 0 || bits == 32;
    return isFloat && clipDepth == ClipDepth::ZeroToOne ? 0
                                                        : std::ldexp(1.0f, isFloat ? -24 : -bits);
}

/// Adds to the colours of the first draw buffers, and leaves their alpha and the others alone.
void addToDrawBuffers(const Gl& gl, GLuint count) {
    gl.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    for (GLuint buffer = 0; buffer < count; ++buffer) {
        gl.ColorMaski(buffer, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        gl.Enablei(GL_BLEND, buffer);
    }
    gl.BlendFunc(GL_ONE, GL_ONE);
    gl.BlendEquation(GL_FUNC_ADD);
}

} // namespace

class Deferred::State {
public:
    State(const Lighting& lighting, DeferredOptions options)
        : lighting_(lighting.secondView()), context_(*Access::context(lighting_)), gl_(context_.gl),
          options_(std::move(options)), firstUnit_(firstSpareUnit(context_)),
          materials_(gl_, GL_RGBA32I), unfiltered_(gl_) {
        // With this sampler, a texture is complete whatever its own parameters are.
        gl_.SamplerParameteri(unfiltered_, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl_.SamplerParameteri(unfiltered_, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        if (hasOwnDecode()) {
            passFor({}, {}); // reports its errors now
        }
    }

    [[nodiscard]] std::size_t maxMaterials() const {
        return std::min<std::size_t>(CHIARO_MOST_MATERIALS, mostTexels(gl_) / materialRows - 1);
    }

    void setMaterials(std::span<const Material> materials) {
        checkMaterials(materials, maxMaterials());
        const Material missing{.model = Model::Lambert, .diffuse = Vec3(0), .ambient = Vec3(0)};
        const auto kept = keepUploadBinding(gl_);
        materials_.reserve(materials.size() + 1, maxMaterials() + 1);
        materials_.write(0, materials);
        materials_.write(materials.size(), {&missing, 1});
        materialCount_ = static_cast<int>(materials.size());
    }

    void light(const View& view, const GBuffer& gBuffer, const DeferredOutput& output) {
        checkFrame(context_, view, gBuffer, output, !hasOwnDecode());
        if (!hasOwnDecode() && !materialCount_) {
            detail::fail("Deferred has no material table; call setMaterials first");
        }
        if (view.viewport.width > 0 && view.viewport.height > 0) {
            draw(passFor(gBuffer, output), view, gBuffer, output);
        }
    }

private:
    [[nodiscard]] bool hasOwnDecode() const { return !options_.decode.empty(); }

    [[nodiscard]] GLint find(const ScreenPass& pass, const char* uniform) const {
        return gl_.GetUniformLocation(pass.program(), uniform);
    }

    const ScreenPass& passFor(const GBuffer& gBuffer, const DeferredOutput& output) {
        const Features features = lighting_.features();
        const std::string switches = switchesFor(gBuffer, output);
        const std::string key = defines(features).append(switches);
        if (!passes_.contains(key)) {
            ScreenPass pass = compile(switches, features);
            lighting_.attach(pass.program());
            passes_.emplace(key, std::move(pass));
        }
        return passes_.at(key);
    }

    /// The decode function comes last, so that its macros and line numbers reach nothing else.
    [[nodiscard]] ScreenPass compile(std::string source, const Features& features) const {
        source.append("#define CHIARO_MATERIAL_ROWS " + std::to_string(materialRows) + "\n")
            .append("#define CHIARO_MATERIAL_FROM_BITS " + materialFromBits() + "\n")
            .append(shaderText("deferred_pixel.glsl"))
            .append(shaderText("deferred_light.frag"))
            .append("#line 1 0\n");
        if (hasOwnDecode()) {
            return {gl_, source.append(options_.decode), features, "DeferredOptions.decode"};
        }
        return {gl_, source.append(shaderText("deferred_decode.glsl")), features};
    }

    void draw(const ScreenPass& pass, const View& view, const GBuffer& gBuffer,
              const DeferredOutput& output) const {
        const bool encodes = gl_.IsEnabled(GL_FRAMEBUFFER_SRGB) == GL_TRUE;
        const detail::Camera camera(view);
        // The shader adds the eye as a float, so measure from that very point.
        const Unprojection unprojection(gl_, camera, view.viewport, gBuffer.depth,
                                        Eye(camera).position);
        const DrawState state(gl_);
        pass.use();
        if (options_.setUniforms) {
            options_.setUniforms(pass.program());
            state.neutralise();
            pass.use();
        }
        if (encodes) {
            gl_.Enable(GL_FRAMEBUFFER_SRGB);
        }
        addToDrawBuffers(gl_,
                         output.separateSpecular && output.debugView == DebugView::Off ? 2 : 1);
        gl_.Viewport(view.viewport.x, view.viewport.y, view.viewport.width, view.viewport.height);

        const GLenum kind = targetOf(gBuffer.depth).target;
        const GLuint centers = gBuffer.depth.multisampled ? gBuffer.centerDepths : 0;
        const auto packed = [this](GLuint name) { return hasOwnDecode() ? 0 : name; };
        int unit = firstUnit_;
        const auto bind = [&](const char* sampler, GLenum target, GLuint texture) {
            pass.set(sampler, unit);
            return BoundTexture(gl_, unit++, target, texture, unfiltered_);
        };
        const std::array<BoundTexture, unitCount> textures{
            bind("chiaro_materials", GL_TEXTURE_BUFFER, materials_.texture()),
            bind("chiaro_surfaces", kind, packed(gBuffer.surfaces)),
            bind("chiaro_surfacesRest", kind, packed(gBuffer.surfacesRest)),
            bind("chiaro_geometry", kind, packed(gBuffer.geometry)),
            bind("chiaro_centerDepths", kind, centers),
            bind("chiaro_depths", kind, gBuffer.depth.name)};
        pass.set("chiaro_depthStep", depthStep(gl_, kind, view.clipDepth));
        pass.set("chiaro_materialCount", materialCount_.value_or(0));
        pass.set("chiaro_debugView", static_cast<int>(output.debugView));
        pass.set("chiaro_debugLight", output.debugLight);

        gl_.UniformMatrix4fv(find(pass, "chiaro_unprojection"), 1, GL_FALSE,
                             &unprojection.matrix[0].x);
        pass.set("chiaro_depthSign", unprojection.depthSign);
        pass.set("chiaro_windowOrigin", unprojection.origin);
        if (gBuffer.depth.multisampled) {
            drawSamples(pass, centers != 0);
        } else {
            pass.draw();
        }
    }

    /// GL 3.3 cannot run a shader for each sample, so each has a pass that is masked to it.
    void drawSamples(const ScreenPass& pass, bool hasCenters) const {
        pass.set("chiaro_hasCenterDepths", hasCenters ? 1 : 0);
        const int count = integer(gl_, GL_SAMPLES);
        pass.set("chiaro_sampleCount", count);
        pass.set("chiaro_sampleIndex", 0);
        if (!hasOwnDecode() && hasCenters) {
            pass.set("chiaro_lightsWholePixels", 1);
            pass.draw();
            pass.set("chiaro_lightsWholePixels", 0);
        }
        GLint mask = 0;
        gl_.GetIntegeri_v(GL_SAMPLE_MASK_VALUE, 0, &mask);
        const StateGuard kept([this, mask, wasOn = gl_.IsEnabled(GL_MULTISAMPLE) == GL_TRUE] {
            gl_.SampleMaski(0, static_cast<GLbitfield>(mask));
            (wasOn ? gl_.Enable : gl_.Disable)(GL_MULTISAMPLE);
        });
        gl_.Enable(GL_MULTISAMPLE);
        gl_.Enable(GL_SAMPLE_MASK);
        for (int sample = 0; sample < count; ++sample) {
            Vec2 place;
            gl_.GetMultisamplefv(GL_SAMPLE_POSITION, static_cast<GLuint>(sample), &place.x);
            gl_.SampleMaski(0, 1U << static_cast<unsigned>(sample));
            pass.set("chiaro_sampleIndex", sample);
            gl_.Uniform2f(find(pass, "chiaro_sampleOffset"), place.x - 0.5f, place.y - 0.5f);
            pass.draw();
        }
    }

    Lighting lighting_; ///< A view of its own, since the engine may move its `Lighting`.
    const Context& context_;
    const Gl& gl_;
    DeferredOptions options_;
    int firstUnit_;
    TextureBuffer<Material> materials_;
    std::optional<int> materialCount_;
    Sampler unfiltered_;
    std::map<std::string, ScreenPass> passes_; ///< By their `#define` lines.
};

Deferred::Deferred(const Lighting& lighting, const DeferredOptions& options) {
    const auto kept = keepUploadBinding(Access::context(lighting)->gl);
    state_ = std::make_unique<State>(lighting, options);
}

Deferred::Deferred(Deferred&&) noexcept = default;
Deferred& Deferred::operator=(Deferred&&) noexcept = default;
Deferred::~Deferred() = default;

void Deferred::setMaterials(std::span<const Material> materials) {
    state_->setMaterials(materials);
}

std::size_t Deferred::maxMaterials() const {
    return state_->maxMaterials();
}

void Deferred::light(const View& view, const GBuffer& gBuffer, const DeferredOutput& output) {
    state_->light(view, gBuffer, output);
}

} // namespace chiaro::gl
