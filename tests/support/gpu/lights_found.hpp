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
    /// Binds the lighting first.
    [[nodiscard]] std::vector<LightsFound> find(const gl::Lighting& lighting,
                                                const std::vector<Vec3>& points) const {
        lighting.attach(kernel_.program());
        lighting.bind();
        std::vector<Vec4> inputs;
        inputs.reserve(points.size());
        for (const Vec3 point : points) {
            inputs.emplace_back(point, 1);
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
    Kernel<Vec4> kernel_{R"(
        #include "chiaro/scene.glsl"
        struct Input { vec4 position; };
        void run(Input i) {
            uvec2 sums = uvec2(0u);
            ChiaroLightCursor light = chiaro_lightsAt(i.position.xyz);
            while (chiaro_nextLight(light)) {
                uint hash = uint(light.index + 1) * 2654435761u;
                sums += uvec2(1u, hash ^ (hash >> 15));
            }
            result[0] = vec4(sums & 0xffffffu, chiaro_lightCount(i.position.xyz), 0);
        })"};
};

} // namespace chiaro::test
