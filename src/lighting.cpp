#include <chiaro/gl/lighting.hpp>

#include "attach.hpp"
#include "compute_culler.hpp"

#include <chiaro/camera.hpp>

namespace chiaro::gl {
namespace {

using namespace internal;

constexpr int mostTextureUnits = 8;
constexpr int mostUniformBindings = 4;

/// Up to this many lights of limited range cost less to visit than to look up.
constexpr std::size_t mostLightsUnculled = 4;

/// Checks the options against the driver, and decides `Culling::Automatic`.
Options settled(const Gl& gl, Options options) {
    detail::Checker check("Options");
    const auto leavesRoom = [&](const char* field, int first, GLenum limit, int needed) {
        check.within(field, static_cast<float>(first), 0,
                     static_cast<float>(integer(gl, limit) - needed), " on this driver");
    };
    leavesRoom("firstTextureUnit", options.firstTextureUnit, GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS,
               mostTextureUnits);
    leavesRoom("firstUniformBinding", options.firstUniformBinding, GL_MAX_UNIFORM_BUFFER_BINDINGS,
               mostUniformBindings);
    check.require(options.models.bits() != 0, "models", 0.0f, "name at least one model");
    check.oneOf("culling", options.culling, Culling::None);
    detail::failOn(check.fault());

    const bool hasCompute = version(gl) >= 43;
    if (options.culling == Culling::Compute && !hasCompute) {
        detail::fail("Options.culling is Compute, which needs OpenGL 4.3; use Automatic");
    }
    if (options.culling == Culling::Automatic) {
        options.culling = hasCompute ? Culling::Compute : Culling::Cpu;
    }
    return options;
}

void requireTexture(const Gl& gl, const DepthTexture& depth) {
    const TextureTarget kind = targetOf(depth);
    const auto kept = keepTexture(gl, kind.target, kind.binding);
    if (gl.IsTexture(depth.name) == GL_TRUE) {
        gl.BindTexture(kind.target, depth.name);
    }
    if (bound(gl, kind.binding) != depth.name) {
        detail::fail("DepthTexture.name " + std::to_string(depth.name) + " is no " +
                     (depth.multisampled ? "multisampled" : "plain") +
                     " 2D texture of this context; check it and DepthTexture.multisampled");
    }
}

/// What the views of one context have in common.
struct Shared {
    Shared(const Loader& loader, const Options& wanted)
        : gl(loadGl(loader)), options(settled(gl, wanted)),
          compute(options.culling == Culling::Compute ? loadCompute(gl, loader, options)
                                                      : nullptr) {
        // Rows, and on the CPU path a list entry for each of two grids, must fit a buffer texture.
        std::size_t maxLights = std::min(LightSet::maxSize, mostTexels(gl) / CHIARO_ROW_COUNT);
        if (compute) {
            maxLights = std::min(maxLights, mostLights(*compute));
        }
        const auto kept = keepUploadBinding(gl);
        lights = std::make_unique<LightBuffer>(gl, maxLights);
    }

    Gl gl;
    Options options;
    std::shared_ptr<Compute> compute;
    std::unique_ptr<LightBuffer> lights;
};

} // namespace

struct Lighting::State {
    /// Needs the upload binding kept.
    explicit State(std::shared_ptr<Shared> common)
        : shared(std::move(common)), lists(shared->gl), scene(shared->gl, 1) {
        if (shared->options.culling == Culling::Compute) {
            culler = makeComputeCuller(*shared->compute);
        } else if (shared->options.culling == Culling::Cpu) {
            culler = makeCpuCuller(shared->gl);
        }
        const detail::SceneData unlit{};
        scene.write(0, {&unlit, 1});
    }

    static std::unique_ptr<State> make(const std::shared_ptr<Shared>& shared) {
        const auto kept = keepUploadBinding(shared->gl);
        return std::make_unique<State>(shared);
    }

    std::shared_ptr<Shared> shared;
    LightLists lists;
    Buffer<detail::SceneData> scene;
    std::unique_ptr<Culler> culler;
    std::size_t uploadedBytes = 0;
};

Lighting::Lighting(const Loader& loader, const Options& options)
    : state_(State::make(std::make_shared<Shared>(loader, options))) {}
Lighting::Lighting(std::unique_ptr<State> state) : state_(std::move(state)) {}
Lighting::Lighting(Lighting&&) noexcept = default;
Lighting& Lighting::operator=(Lighting&&) noexcept = default;
Lighting::~Lighting() = default;

Lighting Lighting::secondView() const {
    return Lighting(State::make(state_->shared));
}

Features Lighting::features() const {
    return {.models = state_->shared->options.models};
}

void Lighting::attach(unsigned program) const {
    const Options& options = state_->shared->options;
    const int unit = options.firstTextureUnit;
    internal::attach(state_->shared->gl, program,
                     {.samplers = {{"chiaro_lightRows", unit},
                                   {"chiaro_cells", unit + 1},
                                   {"chiaro_lists", unit + 2}},
                      .blocks = {{"ChiaroScene0", options.firstUniformBinding}}});
}

void Lighting::update(const LightSet& lights, const View& view, const DepthTexture& depth) {
    Shared& shared = *state_->shared;
    detail::failOn(validate(view));
    if (lights.size() > maxLights()) {
        detail::fail("the LightSet has " + std::to_string(lights.size()) +
                     " lights; this driver takes at most " + std::to_string(maxLights()));
    }
    if (depth.name != 0) {
        requireTexture(shared.gl, depth);
    }

    const auto kept = keepUploadBinding(shared.gl);
    const detail::LightRows& rows = lights.rows();
    state_->uploadedBytes = shared.lights->update(rows);

    const detail::Camera camera(view);
    const Eye eye(camera);
    detail::SceneData scene{};
    scene.eye = eye.position;
    scene.perspective = eye.perspective;
    scene.backward = eye.backward;
    scene.ambient = lights.ambient();
    scene.lightCount = static_cast<int>(rows.size());
    scene.unlistedCount = scene.lightCount;
    scene.rowStride = static_cast<int>(shared.lights->rowStride());
    if (state_->culler && rows.size() - rows.unlimitedCount() > mostLightsUnculled) {
        scene.unlistedCount = static_cast<int>(rows.unlimitedCount());
        state_->culler->cull(
            {rows, *shared.lights, detail::LightSurvey(rows), camera, view.viewport, depth},
            state_->lists, scene);
    }
    state_->scene.write(0, {&scene, 1});
}

void Lighting::bind() const {
    const Shared& shared = *state_->shared;
    const Gl& gl = shared.gl;
    const auto active = keepActiveTexture(gl);
    auto unit = static_cast<GLenum>(GL_TEXTURE0 + shared.options.firstTextureUnit);
    for (const GLuint texture : {shared.lights->rows().texture(), state_->lists.cells.texture(),
                                 state_->lists.pool.texture()}) {
        gl.ActiveTexture(unit++);
        gl.BindTexture(GL_TEXTURE_BUFFER, texture);
    }
    const auto uniforms = keepBuffer(gl, uniformTarget.target, uniformTarget.binding);
    gl.BindBufferBase(GL_UNIFORM_BUFFER, static_cast<GLuint>(shared.options.firstUniformBinding),
                      state_->scene.name());
}

std::size_t Lighting::maxLights() const {
    return state_->shared->lights->maxLights();
}

Statistics Lighting::statistics() const {
    return {.culling = state_->shared->options.culling,
            .gpuBytes = state_->shared->lights->rows().bytes() + state_->lists.cells.bytes() +
                        state_->lists.pool.bytes() + state_->scene.bytes(),
            .uploadedBytes = state_->uploadedBytes};
}

} // namespace chiaro::gl
