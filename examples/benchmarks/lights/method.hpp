#pragma once

#include "benchmarks/stage.hpp"

#include <chiaro/gl.hpp>

#include <memory>

namespace bench {

/// For each 8 by 8 tile, the lights that add to any of its pixels.
struct ExactLists {
    static constexpr int tileSize = 8;

    ExactLists(const chiaro::LightSet& lights, std::span<const chiaro::Surface> pixels,
               glm::ivec2 size);

    std::vector<std::vector<int>> tiles;
    double contributions = 0; ///< Summed over all pixels.
};

/// One picture to shade.
struct Shot {
    const Stage& stage;
    const chiaro::LightSet& lights;
    const ExactLists& exact;
};

/// What an engine with these scenes would choose: one model, and no optional terms in its lights.
[[nodiscard]] inline chiaro::gl::Options optionsFor(chiaro::gl::Culling culling) {
    return {.models = {chiaro::Model::Pbr}, .plainLights = true, .culling = culling};
}

/// One way to find each pixel's lights. All of them shade with the same code and early exits.
class Method {
public:
    Method(const Method&) = delete;
    Method& operator=(const Method&) = delete;
    virtual ~Method() = default;

    /// Off the clock, once for each shot.
    virtual void prepare(const Shot& /*shot*/) {}

    /// On the clock, each frame.
    virtual void cull(const Shot& /*shot*/) {}

    /// Whether `cull` also sends the moved lights to the GPU.
    [[nodiscard]] virtual bool uploads() const { return false; }

    virtual void bind() const { lighting_.bind(); }

    [[nodiscard]] virtual std::size_t gpuBytes() const { return lighting_.statistics().gpuBytes; }

    [[nodiscard]] GLuint shading() const { return shading_; }

    /// Writes how many lights a pixel visits.
    [[nodiscard]] GLuint counting() const { return counting_; }

protected:
    /// The GLSL defines `ChiaroRadiance shade(ChiaroSurface)` and `int visits()`.
    Method(const chiaro::gl::Options& options, const std::string& glsl);

    [[nodiscard]] chiaro::gl::Lighting& lighting() { return lighting_; }

private:
    chiaro::gl::Lighting lighting_;
    support::Program shading_;
    support::Program counting_;
};

/// The library, through its public interface.
[[nodiscard]] std::unique_ptr<Method> makeLibrary(const chiaro::gl::Options& options,
                                                  bool withDepth);

/// The same with a loop of the user's own over the light cursor.
[[nodiscard]] std::unique_ptr<Method> makeCursorLoop();

[[nodiscard]] std::unique_ptr<Method> makeLoopOverAll();
[[nodiscard]] std::unique_ptr<Method> makeTextbookClusters();
[[nodiscard]] std::unique_ptr<Method> makeFloor();

} // namespace bench
