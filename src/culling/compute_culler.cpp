#include "culling/compute_culler.hpp"

#include "culling/job.hpp"
#include "culling/pool_gauge.hpp"
#include "device/draw_state.hpp"
#include "device/program.hpp"
#include "frame/depth_texture.hpp"

#include <optional>

namespace chiaro::gl::internal {
namespace {

constexpr IndexedTarget storageTarget{GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING,
                                      GL_SHADER_STORAGE_BUFFER_START,
                                      GL_SHADER_STORAGE_BUFFER_SIZE};

constexpr std::size_t intsPerCell = 4;

enum class Pass { Scatter, Reserve, Refine, Depth, MultisampledDepth };

} // namespace

class Compute {
public:
    Compute(const Gl& context, const Loader& loader, const Options& options)
        : gl(context), gl43(loadGl43(loader)),
          jobBinding(static_cast<GLuint>(options.firstUniformBinding)),
          depthUnit(static_cast<GLuint>(options.firstTextureUnit)), depthSampler(context) {
        GLint64 bytes = 0;
        gl.GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &bytes);
        mostBytes = static_cast<std::size_t>(bytes);
        gl.SamplerParameteri(depthSampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.SamplerParameteri(depthSampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }

    /// Compiles a pass when it is first needed, so that a scene of few lights never does.
    void use(Pass pass) {
        constexpr std::array files{"scatter.comp", "reserve.comp", "refine.comp",
                                   "depth_cells.comp", "depth_cells.comp"};
        std::optional<Program>& program = programs_.at(static_cast<std::size_t>(pass));
        if (!program) {
            std::string source = "#version 430 core\n";
            source += "#define JOB_BINDING " + std::to_string(jobBinding) + "\n";
            source += "#define DEPTH_UNIT " + std::to_string(depthUnit) + "\n";
            source += pass == Pass::MultisampledDepth ? "#define MULTISAMPLED\n" : "";
            source += "#include \"chiaro/detail/culling/overlap.glsl\"\n#include "
                      "\"chiaro/detail/bindings/scene.glsl\"\n";
            source += shaderText("culling_job.glsl") + shaderText("culling_pass.glsl");
            if (pass >= Pass::Depth) {
                source += shaderText("depth_samples.glsl") + shaderText("depth_slots.glsl");
            }
            source += "#line 1\n" + shaderText(files.at(static_cast<std::size_t>(pass)));
            program.emplace(Program(gl, {{GL_COMPUTE_SHADER, source}}));
            // The snippet's scene block is never read here, but may be active, and then needs a
            // buffer. The job starts with the same data.
            GLint blocks = 0;
            gl.GetProgramiv(*program, GL_ACTIVE_UNIFORM_BLOCKS, &blocks);
            for (GLuint block = 0; block < static_cast<GLuint>(blocks); ++block) {
                gl.UniformBlockBinding(*program, block, jobBinding);
            }
        }
        gl.UseProgram(*program);
    }

    void dispatch(IVec3 groups) const {
        gl43.MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        gl43.DispatchCompute(static_cast<GLuint>(groups.x), static_cast<GLuint>(groups.y),
                             static_cast<GLuint>(groups.z));
    }

    const Gl& gl;
    Gl43 gl43;
    GLuint jobBinding;
    GLuint depthUnit;
    Sampler depthSampler;
    std::size_t mostBytes = 0;

private:
    std::array<std::optional<Program>, 5> programs_;
};

namespace {

class ComputeCuller final : public Culler {
public:
    explicit ComputeCuller(Compute& compute)
        : compute_(compute), gl_(compute.gl), jobBuffer_(gl_, 1), gauge_(gl_),
          mostCells_(std::min(mostTexels(gl_), compute.mostBytes / (intsPerCell * sizeof(int)))),
          mostEntries_(
              std::min({mostTexels(gl_), compute.mostBytes / sizeof(int), std::size_t{1} << 28U})) {
    }

    void plan(const CullingInput& input, LightLists& lists, detail::SceneData& scene) override {
        job_ = planJob(gl_, input, scene, mostCells_);
        if (const std::size_t cells = cellCount(job_); cells * intsPerCell > lists.cells.size()) {
            // The world grid changes a little from frame to frame.
            lists.cells.resize(std::min(cells + 16384, mostCells_) * intsPerCell);
        }
        growPool(input.lights.limitedCount(), job_, lists.pool);
        job_.poolBlocks = static_cast<int>(lists.pool.size() / CHIARO_POOL_BLOCK);
        scene = job_.scene;
    }

    void fill(const CullingInput& input, LightLists& lists) override {
        lists.cells.setFormat(GL_RGBA32I);
        jobBuffer_.write(0, {&job_, 1});

        lists.cells.bindForUpload();
        compute_.gl43.ClearBufferSubData(GL_COPY_WRITE_BUFFER, GL_R32I, 0,
                                         static_cast<GLsizeiptr>(sizeof(IVec4)) *
                                             job_.scene.view.firstCell,
                                         GL_RED_INTEGER, GL_INT, nullptr);
        runPasses(input, lists, job_);
        compute_.gl43.MemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
        gauge_.request(lists.cells.name());
    }

private:
    /// Starts from a guess, and grows before the lists fill it.
    void growPool(std::size_t count, const Job& job, TextureBuffer<int>& pool) {
        // Most tiles use one or two of their depth cells.
        const auto cells =
            static_cast<std::size_t>(job.scene.view.cellCount) +
            static_cast<std::size_t>(job.scene.depth.cellCount / CHIARO_DEPTH_SLOTS * 3 / 2);
        const std::size_t guess = std::min<std::size_t>(count, 10) * cells + 32 * count + 65536;
        const std::size_t wanted = gauge_.latest() * CHIARO_POOL_BLOCK;
        if (const std::size_t needed = std::max(guess, wanted + wanted / 16);
            pool.size() < std::min(needed, mostEntries_)) {
            pool.resize(std::min(needed + needed / 8, mostEntries_));
        }
    }

    void runPasses(const CullingInput& input, const LightLists& lists, const Job& job) {
        const auto program = keepProgram(gl_);
        const auto uniforms = keepBuffer(gl_, uniformTarget.target, uniformTarget.binding);
        const auto storage = keepBuffer(gl_, storageTarget.target, storageTarget.binding);
        const auto bindAt = [this](const IndexedTarget& kind, GLuint index, GLuint buffer) {
            gl_.BindBufferBase(kind.target, index, buffer);
        };
        const auto jobPoint = keepBufferAt(gl_, uniformTarget, compute_.jobBinding);
        const auto lightsPoint = keepBufferAt(gl_, storageTarget, 0);
        const auto cellsPoint = keepBufferAt(gl_, storageTarget, 1);
        const auto poolPoint = keepBufferAt(gl_, storageTarget, 2);
        bindAt(uniformTarget, compute_.jobBinding, jobBuffer_.name());
        bindAt(storageTarget, 0, input.uploaded.rows().name());
        bindAt(storageTarget, 1, lists.cells.name());
        bindAt(storageTarget, 2, lists.pool.name());

        scatter(job, false);
        compute_.use(Pass::Reserve);
        compute_.dispatch(
            {groupsFor(job.scene.world.cellCount + job.coarse.cellCount, CHIARO_GROUP_SIZE), 1, 1});
        scatter(job, true);
        compute_.use(Pass::Refine);
        compute_.dispatch(job.coarse.size);
        if (job.scene.depth.cellCount > 0) {
            fillDepthCells(input.depth, job);
        }
    }

    void scatter(const Job& job, bool filling) {
        compute_.use(Pass::Scatter);
        gl_.Uniform1i(0, filling ? 1 : 0);
        compute_.dispatch(
            {groupsFor(job.scene.lightCount - job.scene.unlistedCount, job.lightsPerGroup), 1, 1});
    }

    void fillDepthCells(const DepthTexture& depth, const Job& job) {
        const GLenum target = targetOf(depth).target;
        const BoundTexture texture(gl_, static_cast<int>(compute_.depthUnit), target, depth.name);
        gl_.BindSampler(compute_.depthUnit, compute_.depthSampler);

        compute_.use(depth.multisampled ? Pass::MultisampledDepth : Pass::Depth);
        if (depth.multisampled) {
            GLint samples = 1;
            gl_.GetTexLevelParameteriv(target, 0, GL_TEXTURE_SAMPLES, &samples);
            gl_.Uniform1i(0, samples);
        }
        compute_.dispatch({IVec2(job.scene.depth.size) / CHIARO_DEPTH_GROUP_WIDTH, 1});
    }

    Compute& compute_;
    const Gl& gl_;
    Job job_{};
    Buffer<Job> jobBuffer_;
    PoolGauge gauge_;
    std::size_t mostCells_;
    std::size_t mostEntries_;
};

} // namespace

std::shared_ptr<Compute> loadCompute(const Gl& gl, const Loader& loader, const Options& options) {
    return std::make_shared<Compute>(gl, loader, options);
}

std::size_t mostLights(const Compute& compute) {
    constexpr std::size_t mostGroups = 65535;
    return std::min(compute.mostBytes / (CHIARO_ROW_COUNT * sizeof(Vec4)),
                    mostGroups * (CHIARO_GROUP_SIZE / 2));
}

std::unique_ptr<Culler> makeComputeCuller(Compute& compute) {
    return std::make_unique<ComputeCuller>(compute);
}

} // namespace chiaro::gl::internal
