#pragma once

#include "viewer/render/gpu_scene.hpp"
#include "viewer/render/programs.hpp"

#include <chiaro/debug.hpp>

namespace viewer {

/// Where a cut-out covers only part of a pixel, it is in `Blended`, and dithered in the last two.
enum class Layer {
    Solid,   ///< Opaque and cut-out materials.
    Blended, ///< The others, far to near.
    All,
    Casters, ///< The solid ones that are lit, which leaves out bulbs and labels.
};

struct Drawing {
    Pass pass;
    glm::mat4 toClip; ///< From world space. Objects beyond its sides are skipped.
    Layer layer = Layer::Solid;
    bool cullBackFaces = true;     ///< Those of single-sided materials.
    glm::vec3 eye{0};              ///< For the passes that see lights, like the next.
    bool hardensOnContact = false; ///< Whether any shadow does.
    chiaro::DebugView debugView{}; ///< For `Pass::Debug`, like the light.
    int debugLight = 0;
    bool clay = false; ///< As in `Settings`.
};

/// Draws a scene's objects with any matrix, into the framebuffer and with the depth and blend
/// state that it finds.
class Geometry {
public:
    explicit Geometry(const chiaro::gl::Lighting& lighting) : programs_(lighting) {}

    void load(const Scene& scene) { gpuScene_ = GpuScene(scene); }

    /// `scene` is the one last loaded.
    void draw(const Scene& scene, const Drawing& drawing);

private:
    void bindMaterial(const support::Program& program, const Scene& scene, const Material& material,
                      Shading shading);

    Programs programs_;
    GpuScene gpuScene_;
    support::Buffer materialBlock_;
};

} // namespace viewer
