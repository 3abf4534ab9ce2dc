#pragma once

#include "support/gpu/kernel.hpp"

#include <chiaro/gl/lighting.hpp>

#include <ostream>

namespace chiaro::test {

/// What the light cursor found at a point.
struct LightsFound {
    int count;
    int checksum; ///< Of their indices, in any order.
    int visited;  ///< Found or not.

    /// The same lights, however many it took to find them.
    bool operator==(const LightsFound& other) const {
        return count == other.count && checksum == other.checksum;
    }

    friend std::ostream& operator<<(std::ostream& out, const LightsFound& found) {
        return out << found.count << " lights, checksum " << found.checksum;
    }
};

/// Runs the light cursor at points.
class LightFinder {
public:
    /// Binds the lighting first. With a normal for each point, it leaves out lights behind them.
    [[nodiscard]] std::vector<LightsFound> find(const gl::Lighting& lighting,
                                                const std::vector<Vec3>& points,
                                                const std::vector<Vec3>& normals = {}) const {
        lighting.attach(kernel_.program());
        lighting.bind();
        std::vector<Input> inputs(points.size());
        for (std::size_t i = 0; i < points.size(); ++i) {
            inputs[i] = {Vec4(points[i], 1), Vec4(normals.empty() ? Vec3(0) : normals[i], 0)};
        }
        std::vector<LightsFound> found;
        for (const Result& result : kernel_.run(inputs)) {
            const IVec4 numbers(result[0]);
            found.push_back({numbers.x, numbers.y, numbers.z});
        }
        return found;
    }

    [[nodiscard]] GLuint program() const { return kernel_.program(); }

private:
    struct Input {
        Vec4 position;
        Vec4 normal;
    };

    Kernel<Input> kernel_{R"(
        #include "chiaro/scene.glsl"
        struct Input { vec4 position, normal; };
        void run(Input i) {
            uvec2 sums = uvec2(0u);
            ChiaroLightCursor light = chiaro_lightsFacing(i.position.xyz, i.normal.xyz);
            int visited = chiaro_lightCount(light);
            while (chiaro_nextLight(light)) {
                uint hash = uint(light.index + 1) * 2654435761u;
                sums += uvec2(1u, hash ^ (hash >> 15));
            }
            result[0] = vec4(sums & 0xffffffu, visited, 0);
        })"};
};

} // namespace chiaro::test
