#pragma once

#include "support/gpu/kernel.hpp"

#include <chiaro/gl/lighting.hpp>

namespace chiaro::test {

/// A material and a surface, laid out for std140.
struct LitPoint {
    Material material{.model = Model::Lambert, .diffuse = {1, 1, 1}};
    alignas(16) Vec3 position{0, 0, 0};
    alignas(16) Vec3 normal{0, 0, 1};
    alignas(16) Vec3 toEye = normal;

    [[nodiscard]] Surface surface() const { return {position, normal, toEye}; }
};

/// The indirect term of `chiaro_shadeScene` on the GPU. Binds the lighting first.
[[nodiscard]] inline std::vector<Vec3> indirectOnGpu(const gl::Lighting& lighting,
                                                     const std::vector<LitPoint>& points) {
    const Kernel<LitPoint> kernel(R"(
        #include "chiaro/scene.glsl"
        struct Input { ChiaroMaterial material; vec3 position; vec3 normal; vec3 toEye; };
        void run(Input i) {
            ChiaroSurface surface = chiaro_surface(i.position, i.normal, i.toEye);
            result[0].rgb = chiaro_shadeScene(i.material, surface).indirect;
        })",
                                  lighting.features());
    lighting.attach(kernel.program());
    lighting.bind();
    std::vector<Vec3> terms;
    for (const Result& result : kernel.run(points)) {
        terms.emplace_back(result[0]);
    }
    return terms;
}

} // namespace chiaro::test
