#pragma once

#include "support/gpu/fixture.hpp"
#include "support/gpu/kernel.hpp"
#include "support/gpu/triangles.hpp"

#include <chiaro/gl/shadows.hpp>

namespace chiaro::test {

/// A camera whose near plane is at 1/1000 of its far one.
[[nodiscard]] View viewFrom(Vec3 eye, Vec3 target, float farthest = 100, IVec2 size = {320, 240},
                            float field = glm::radians(60.f));

/// `count` by `count` points over a parallelogram.
[[nodiscard]] std::vector<Vec3> patchOf(Vec3 center, Vec3 halfAcross, Vec3 halfUp, int count);

/// An engine with shadows, whose casters are two sets of triangles.
class ShadowTest : public GpuTest {
protected:
    /// A point, and the light to ask about by its index.
    struct Question {
        Vec3 position;
        int light = 0;
        alignas(16) Vec3 normal{0, 0, 0};
    };

    /// Adds a light with shadows.
    LightId add(const Light& light, const ShadowSettings& settings = {});

    /// Changes some of the options.
    void configure(const std::function<void(gl::ShadowOptions&)>& change);

    /// Returns how many passes it drew.
    std::size_t update(const View& view) { return update(lighting, view); }
    std::size_t update(gl::Lighting& which, const View& view);

    /// What the light cursor finds. Visibility is -1 where the light has no reach.
    [[nodiscard]] std::vector<Shadow> ask(const gl::Lighting& which,
                                          const std::vector<Question>& questions) const;

    /// Of the first light, with no normal.
    [[nodiscard]] std::vector<float> visibility(const std::vector<Vec3>& points) const;
    [[nodiscard]] float visibility(Vec3 point) const { return visibility(std::vector{point})[0]; }

    Triangles still;
    Triangles moving;
    std::vector<gl::ShadowPass> passes; ///< Of the last update.
    LightSet lights;
    gl::Lighting lighting{loader, {.culling = gl::Culling::Cpu}};
    gl::Shadows shadows{lighting, {.draw = [this](const gl::ShadowPass& pass) { draw(pass); }}};

private:
    void draw(const gl::ShadowPass& pass);

    mutable std::optional<Kernel<Question>> kernel_;
};

} // namespace chiaro::test
