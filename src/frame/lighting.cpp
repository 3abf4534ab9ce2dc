#include <chiaro/gl/lighting.hpp>

#include "culling/compute_culler.hpp"
#include "frame/depth_texture.hpp"
#include "frame/part.hpp"

#include <chiaro/camera.hpp>

namespace chiaro::gl {
namespace {

using namespace internal;

/// The CPU sorts up to this many lights in less time than compute passes take to start.
constexpr std::size_t mostLightsForCpu = 16;

/// Calls `visit(part, row)` for the newest part of each kind, in the order of the table.
template <class Visit>
void forEachPart(const Context& context, const Visit& visit) {
    for (std::size_t row = 0; row < resourceTable.size(); ++row) {
        const auto part = std::ranges::find(context.parts.rbegin(), context.parts.rend(),
                                            resourceTable[row].flag, &Part::flag);
        if (part != context.parts.rend()) {
            visit(**part, row);
        }
    }
}

} // namespace

struct Lighting::State {
    /// Needs the upload binding kept.
    explicit State(std::shared_ptr<Context> common)
        : context(std::move(common)), lists(context->gl), scene(context->gl, 1),
          onCpu(makeCpuCuller(context->gl)),
          onGpu(context->compute ? makeComputeCuller(*context->compute) : nullptr) {
        const detail::SceneData unlit{};
        scene.write(0, {&unlit, 1});
        context->views.push_back(&record);
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { std::erase(context->views, &record); }

    /// Takes all the memory that it needs before anything changes.
    void sortLights(const Frame& frame, const DepthTexture& depth) {
        const detail::LightRows& rows = frame.lights.rows();
        LightBuffer& lights = *context->lights;
        lights.reserve(rows.size());

        const Eye eye(frame.camera);
        detail::SceneData data{};
        data.eye = eye.position;
        data.perspective = eye.perspective;
        data.viewpoint = frame.camera.perspective ? eye.position : eye.backward;
        data.ambient = frame.lights.ambient();
        data.lightCount = static_cast<int>(rows.size());
        data.unlistedCount = data.lightCount;
        data.rowStarts = IVec4(0, 1, 2, 3) * static_cast<int>(lights.rowStride());

        const CullingInput input{rows, lights, frame.camera, detail::viewportOf(frame.view), depth};
        const bool culls = context->options.culling != Culling::Off;
        Culler& culler = onGpu && rows.limitedCount() > mostLightsForCpu ? *onGpu : *onCpu;
        if (culls) {
            data.unlistedCount = static_cast<int>(rows.unlimitedCount());
            culler.plan(input, lists, data);
            data.commonList = data.view.cellCount > 0 ? CHIARO_NO_LIST : 0;
        }

        uploadedBytes = lights.update(rows);
        record.eye = eye;
        record.lightsVersion = lights.version();
        if (culls) {
            culler.fill(input, lists);
        }
        scene.write(0, {&data, 1});
    }

    [[nodiscard]] Bindings bindings() const {
        Bindings all{{{scene.name(),
                       {{{GL_TEXTURE_BUFFER, context->lights->rows().texture()},
                         {GL_TEXTURE_BUFFER, lists.cells.texture()},
                         {GL_TEXTURE_BUFFER, lists.pool.texture()}}}}}};
        forEachPart(*context,
                    [&](const Part& part, std::size_t row) { all.at(row) = part.bindings(key); });
        return all;
    }

    static std::unique_ptr<State> make(const std::shared_ptr<Context>& context) {
        const auto kept = keepUploadBinding(context->gl);
        return std::make_unique<State>(context);
    }

    std::shared_ptr<Context> context;
    ViewKey key = std::make_shared<char>();
    LightLists lists;
    Buffer<detail::SceneData> scene;
    std::unique_ptr<Culler> onCpu;
    std::unique_ptr<Culler> onGpu; ///< Null without compute.
    std::size_t uploadedBytes = 0;
    ViewRecord record{.sceneBuffer = scene.name()};
};

const std::shared_ptr<Context>& Access::context(const Lighting& lighting) {
    return lighting.state_->context;
}

Lighting::Lighting(const Loader& loader, const Options& options)
    : state_(State::make(std::make_shared<Context>(loader, options))) {}
Lighting::Lighting(std::unique_ptr<State> state) : state_(std::move(state)) {}
Lighting::Lighting(Lighting&&) noexcept = default;
Lighting& Lighting::operator=(Lighting&&) noexcept = default;
Lighting::~Lighting() = default;

Lighting Lighting::secondView() const {
    return Lighting(State::make(state_->context));
}

Features Lighting::features() const {
    const Context& context = *state_->context;
    Features features{.models = context.options.models, .plainLights = context.options.plainLights};
    for (const Part* part : context.parts) {
        features.*part->flag = true;
    }
    return features;
}

void Lighting::attach(unsigned program) const {
    internal::attach(state_->context->gl, state_->context->options, features(), program);
}

void Lighting::update(const LightSet& lights, const View& view, const DepthTexture& depth) {
    Context& context = *state_->context;
    detail::failOn(validate(view));
    if (lights.size() > maxLights()) {
        detail::fail("the LightSet has " + std::to_string(lights.size()) +
                     " lights; this driver takes at most " + std::to_string(maxLights()));
    }
    if (context.options.plainLights && lights.rows().extrasCount() > 0) {
        detail::fail("a light sets ambient, attenuation, fade, exponent or a specular unlike its "
                     "diffuse; leave those at their defaults, or turn Options.plainLights off");
    }
    if (depth.name != 0) {
        requireViewport(view);
        checkRange(depth, "DepthTexture");
        const TextureTarget kind = targetOf(depth);
        const auto texture = keepTexture(context.gl, kind.target, kind.binding);
        bindChecked(context.gl, depth.name, depth, "DepthTexture.name", "DepthTexture");
    }
    const detail::Camera camera(view);
    Frame frame{state_->key, lights, view, camera, features()};
    const auto kept = keepUploadBinding(context.gl);
    withMemoryFor("the lights", [&] {
        forEachPart(context, [&frame](Part& part, std::size_t /*row*/) {
            part.prepare(frame);
            frame.litRegion = frame.litRegion ? frame.litRegion : part.litRegion();
            frame.revision += part.revision();
        });
        frame.bindings = state_->bindings();
        state_->sortLights(frame, depth);
        forEachPart(context, [&frame](Part& part, std::size_t /*row*/) { part.update(frame); });
    });
}

void Lighting::bind() const {
    const Context& context = *state_->context;
    context.requireCurrent(state_->record);
    internal::bind(context.gl, context.options, state_->bindings());
}

std::size_t Lighting::maxLights() const {
    return state_->context->lights->maxLights();
}

Statistics Lighting::statistics() const {
    const Context& context = *state_->context;
    std::size_t bytes = context.lights->rows().bytes() + state_->lists.cells.bytes() +
                        state_->lists.pool.bytes() + state_->scene.bytes();
    forEachPart(context,
                [&bytes](const Part& part, std::size_t /*row*/) { bytes += part.gpuBytes(); });
    return {.culling = context.options.culling,
            .gpuBytes = bytes,
            .uploadedBytes = state_->uploadedBytes};
}

} // namespace chiaro::gl
