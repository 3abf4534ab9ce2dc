// Shadows in the hall: what caching saves, and what each kind of edge adds to shading.

#include "benchmarks/stage.hpp"
#include "benchmarks/suite.hpp"
#include "benchmarks/timing.hpp"
#include "support/headless.hpp"

#include <chiaro/gl.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace bench {
namespace {

namespace hall = support::hall;
using chiaro::gl::Casters;

constexpr GLint boxVertexCount = 36;

const char* const sceneShader = R"(#include "chiaro/scene.glsl"
void main() {
    ChiaroRadiance radiance = chiaro_shadeScene(material, chiaro_surface(position, normal));
    color = vec4(chiaro_color(material, radiance), 1);
})";

/// The hall's boxes and four crates that move, drawn as an engine would: it culls each box against
/// the pass, and draws those that are left in one call.
class Hall {
public:
    Hall(bool hasRoom, glm::ivec2 size)
        : boxes_(staticBoxes(hasRoom)), stage_(trianglesOf(boxes_, hasRoom), size) {
        const std::vector<Vertex> triangles = trianglesOf(boxes_, hasRoom);
        glBindVertexArray(layout_);
        glBindBuffer(GL_ARRAY_BUFFER, vertices_);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(triangles.size() * sizeof(Vertex)),
                     triangles.data(), GL_STATIC_DRAW);
        glEnableVertexAttribArray(0);
        glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), nullptr);
    }

    [[nodiscard]] Stage& stage() { return stage_; }

    /// Puts the crates where they are at a time, circling in front of the camera, and reports them.
    void moveCrates(const hall::Pose& pose, float time, chiaro::gl::Shadows& shadows) {
        for (std::size_t i = 0; i < crates_.size(); ++i) {
            const auto number = static_cast<float>(i + 1);
            glm::vec3 center =
                pose.eye + 6 * number * pose.forward() +
                2.0f * glm::vec3(std::cos(time + number), 0, std::sin(time + number));
            center.y = 1;
            shadows.invalidate(crates_.at(i), Casters::Moving);
            crates_.at(i) = {center - 0.5f, center + 0.5f};
            shadows.invalidate(crates_.at(i), Casters::Moving);
        }
    }

    void draw(const chiaro::gl::ShadowPass& pass) {
        glUseProgram(depthOnly_);
        glBindVertexArray(layout_);
        if (pass.casters != Casters::Moving) {
            firsts_.clear();
            for (std::size_t i = 0; i < boxes_.size(); ++i) {
                if (pass.bounds.overlaps(boxes_[i])) {
                    firsts_.push_back(static_cast<GLint>(i) * boxVertexCount);
                }
            }
            drawBoxes(pass.viewProjection);
        }
        for (const chiaro::Bounds& crate : crates_) {
            if (pass.casters != Casters::Static && crate.low != crate.high &&
                pass.bounds.overlaps(crate)) {
                // The first box, stretched to the crate's bounds.
                const chiaro::Bounds& model = boxes_.front();
                const glm::mat4 place =
                    glm::scale(glm::translate(pass.viewProjection, crate.low),
                               (crate.high - crate.low) / (model.high - model.low));
                firsts_.assign(1, 0);
                drawBoxes(glm::translate(place, -model.low));
            }
        }
    }

    std::size_t drawnBoxes = 0;

private:
    /// The last is the room, or a floor alone.
    static std::vector<chiaro::Bounds> staticBoxes(bool hasRoom) {
        std::vector<chiaro::Bounds> boxes;
        for (const hall::Box& box : hall::boxes()) {
            boxes.push_back({box.low, box.high});
        }
        boxes.push_back({hall::room.low, hall::room.high * glm::vec3(1, hasRoom ? 1 : 0, 1)});
        return boxes;
    }

    static std::vector<Vertex> trianglesOf(const std::vector<chiaro::Bounds>& boxes, bool hasRoom) {
        std::vector<Vertex> triangles;
        for (const chiaro::Bounds& box : boxes) {
            addBox(triangles, {box.low, box.high}, hasRoom && &box == &boxes.back());
        }
        return triangles;
    }

    void drawBoxes(const glm::mat4& toClip) {
        glUniformMatrix4fv(toClip_, 1, GL_FALSE, &toClip[0][0]);
        glMultiDrawArrays(GL_TRIANGLES, firsts_.data(), counts_.data(),
                          static_cast<GLsizei>(firsts_.size()));
        drawnBoxes += firsts_.size();
    }

    std::vector<chiaro::Bounds> boxes_;
    Stage stage_;
    support::Buffer vertices_;
    support::VertexArray layout_;
    std::array<chiaro::Bounds, 4> crates_{};
    std::vector<GLint> firsts_;
    std::vector<GLsizei> counts_ = std::vector<GLsizei>(boxes_.size(), boxVertexCount);
    support::Program depthOnly_{R"(#version 330 core
        uniform mat4 toClip;
        layout(location = 0) in vec3 position;
        void main() { gl_Position = toClip * vec4(position, 1); })",
                                "#version 330 core\nvoid main() {}"};
    GLint toClip_ = depthOnly_.uniform("toClip");
};

chiaro::gl::Lighting pbrLighting() {
    return chiaro::gl::Lighting(support::HeadlessContext::getProcAddress,
                                {.models = {chiaro::Model::Pbr}});
}

support::Program sceneProgram(const chiaro::gl::Lighting& lighting) {
    support::Program program = Stage::program(sceneShader, lighting.features());
    lighting.attach(program);
    return program;
}

void measureCaching(const Settings& settings, Report& report) {
    struct Mode {
        const char* name;
        bool caching;
        bool moves;
    };
    report.table("256 shadowed lights",
                 {"maps are", "maps", "drawn", "boxes", "CPU ms", "update ms", "shade ms", "MB"});
    Hall scene(true, settings.size);
    const hall::Lights lights(256);
    std::vector<Image> references;
    for (const Mode mode : {Mode{"redrawn", false, true},
                            {"cached, 4 move", true, true},
                            {"cached, still", true, false}}) {
        chiaro::gl::Lighting lighting = pbrLighting();
        chiaro::gl::Shadows shadows(
            lighting,
            {.draw = [&scene](const auto& pass) { scene.draw(pass); }, .caching = mode.caching});
        std::ranges::for_each(lights.set.ids(),
                              [&shadows](chiaro::LightId id) { shadows.enable(id); });
        const support::Program program = sceneProgram(lighting);

        std::array<double, 6> sums{};
        for (std::size_t pose = 0; pose < hall::poses.size(); ++pose) {
            scene.stage().look(hall::poses[pose].view(settings.size));
            const auto update = [&](std::optional<float> time) {
                if (time) {
                    scene.moveCrates(hall::poses[pose], *time, shadows);
                }
                scene.drawnBoxes = 0;
                lighting.update(lights.set, scene.stage().view(), {scene.stage().depth()});
                lighting.bind();
            };
            float time = 0;
            update(time);
            const std::vector<StepTime> times = timeFrames(
                {[&] { update(mode.moves ? std::optional(time += 1.0f / 60) : std::nullopt); },
                 [&] { scene.stage().shade(program); }},
                settings.frames);
            const chiaro::gl::ShadowStatistics last = shadows.statistics();
            const std::array figures{static_cast<double>(last.maps),
                                     static_cast<double>(last.drawnMaps),
                                     static_cast<double>(scene.drawnBoxes),
                                     times[0].cpu,
                                     times[0].gpu,
                                     times[1].gpu};
            for (std::size_t i = 0; i < sums.size(); ++i) {
                sums.at(i) += figures.at(i) / static_cast<double>(hall::poses.size());
            }

            update(1);
            if (mode.caching) {
                requireSameImage(scene.stage().capture(program), references[pose], mode.name);
            } else {
                references.push_back(scene.stage().capture(program));
            }
        }
        report.row({mode.name, sums[0], sums[1], sums[2], sums[3], sums[4], sums[5],
                    static_cast<double>(lighting.statistics().gpuBytes) / 1e6});
    }
}

void measureEdges(const Settings& settings, Report& report) {
    using chiaro::ShadowEdge;
    const std::array<std::pair<const char*, std::optional<ShadowEdge>>, 4> edges{
        {{"no shadows", std::nullopt},
         {"hard", ShadowEdge::Hard},
         {"filtered", ShadowEdge::Filtered},
         {"contact-hardening", ShadowEdge::ContactHardening}}};
    report.table("a sun over the open hall", {"edge", "update ms", "shade ms", "added %"});
    Hall scene(false, settings.size);
    chiaro::LightSet lights;
    const chiaro::LightId sun =
        lights.add(chiaro::DirectionalLight{.direction = {0.5f, -0.7f, 0.3f}});
    double unshadowed = 0;
    for (const auto& [name, edge] : edges) {
        chiaro::gl::Lighting lighting = pbrLighting();
        std::optional<chiaro::gl::Shadows> shadows;
        if (edge) {
            shadows.emplace(lighting, chiaro::gl::ShadowOptions{.draw = [&scene](const auto& pass) {
                                scene.draw(pass);
                            }});
            shadows->enable(sun, {.edge = *edge});
        }
        const support::Program program = sceneProgram(lighting);
        StepTime update;
        StepTime shading;
        for (const hall::Pose& pose : hall::poses) {
            scene.stage().look(pose.view(settings.size));
            const std::vector<StepTime> times =
                timeFrames({[&] { lighting.update(lights, scene.stage().view()); },
                            [&] {
                                lighting.bind();
                                scene.stage().shade(program);
                            }},
                           settings.frames);
            update.gpu += times[0].gpu / static_cast<double>(hall::poses.size());
            shading.gpu += times[1].gpu / static_cast<double>(hall::poses.size());
        }
        unshadowed = edge ? unshadowed : shading.gpu;
        report.row({name, update.gpu, shading.gpu, 100 * (shading.gpu / unshadowed - 1)});
    }
}

void run(const Settings& settings, Report& report) {
    measureCaching(settings, report);
    measureEdges(settings, report);
}

const bool added = addSuite("shadows", run);

} // namespace
} // namespace bench
