#include "integration/hosts/engine.hpp"
#include "support/allocations.hpp"
#include "support/gpu/fixture.hpp"
#include "support/random.hpp"

#include <map>

namespace chiaro::test {
namespace {

/// Those that were made through `countingGl` and not yet deleted.
long liveObjects = 0;

template <auto& function, int sign>
void GLAD_API_PTR countMany(GLsizei count, GLuint* names) {
    function(count, names);
    liveObjects += sign * (count - std::count(names, names + count, 0U));
}

template <auto& function, class Name, class... Arguments>
Name GLAD_API_PTR countMade(Arguments... arguments) {
    ++liveObjects;
    return function(arguments...);
}

template <auto& function, class Name>
void GLAD_API_PTR countDeleted(Name name) {
    liveObjects -= name == Name{} ? 0 : 1;
    function(name);
}

support::GlFunction countingGl(const char* name) {
    const auto erased = [](auto* function) {
        return reinterpret_cast<support::GlFunction>(function);
    };
    static const std::map<std::string_view, support::GlFunction> counted{
        {"glGenBuffers", erased(&countMany<glGenBuffers, 1>)},
        {"glDeleteBuffers", erased(&countMany<glDeleteBuffers, -1>)},
        {"glGenTextures", erased(&countMany<glGenTextures, 1>)},
        {"glDeleteTextures", erased(&countMany<glDeleteTextures, -1>)},
        {"glGenFramebuffers", erased(&countMany<glGenFramebuffers, 1>)},
        {"glDeleteFramebuffers", erased(&countMany<glDeleteFramebuffers, -1>)},
        {"glGenSamplers", erased(&countMany<glGenSamplers, 1>)},
        {"glDeleteSamplers", erased(&countMany<glDeleteSamplers, -1>)},
        {"glGenVertexArrays", erased(&countMany<glGenVertexArrays, 1>)},
        {"glDeleteVertexArrays", erased(&countMany<glDeleteVertexArrays, -1>)},
        {"glCreateProgram", erased(&countMade<glCreateProgram, GLuint>)},
        {"glDeleteProgram", erased(&countDeleted<glDeleteProgram, GLuint>)},
        {"glCreateShader", erased(&countMade<glCreateShader, GLuint, GLenum>)},
        {"glDeleteShader", erased(&countDeleted<glDeleteShader, GLuint>)},
        {"glFenceSync", erased(&countMade<glFenceSync, GLsync, GLenum, GLbitfield>)},
        {"glDeleteSync", erased(&countDeleted<glDeleteSync, GLsync>)}};
    const auto found = counted.find(name);
    return found != counted.end() ? found->second : support::HeadlessContext::getProcAddress(name);
}

/// The most that was in use after any of some frames.
struct Peak {
    long objects = 0;
    std::size_t gpuBytes = 0;
    std::size_t heapBytes =
        0; ///< From `new`, as all of the library's is. Mesa's caches use `malloc`.
};

class Soak : public GpuTest {
protected:
    /// Swings the number of passing lights across the thresholds of culling, in 250 frames.
    void changeLights() {
        const std::size_t wanted = std::abs(frame_ % 250 - 125) / 6;
        while (!passing_.empty() && passing_.size() >= wanted) {
            std::swap(passing_.back(), passing_[random_.integer(0, int(passing_.size()) - 1)]);
            scene.lights.remove(passing_.back()); // and its shadows are not disabled first
            passing_.pop_back();
        }
        while (passing_.size() < wanted) {
            passing_.push_back(
                random_.chance(0.5f)
                    ? scene.lights.add(PointLight{.range = 3})
                    : scene.lights.add(SpotLight{.range = 5, .direction = random_.direction()}));
            if (random_.chance(0.05f)) {
                rig->shadows.enable(passing_.back());
            }
        }
        for (const LightId id : passing_) {
            scene.lights.move(id, random_.vector(-4, 4) + Vec3(0, 4, 0));
        }
    }

    Peak run(const host::Renderer& renderer, int frames) {
        Peak peak;
        for (const int end = frame_ + frames; frame_ < end; ++frame_) {
            changeLights();
            if (frame_ % 500 == 0) {
                rig->bounce.invalidate();
                rig->sky.set(SkyGradient{.sky = random_.vector()});
            }
            renderer.draw(*rig, scene, scene.view(8), static_cast<host::Path>(frame_ % 2));
            glFinish();
            peak.objects = std::max(peak.objects, liveObjects);
            peak.gpuBytes = std::max(peak.gpuBytes, rig->lighting.statistics().gpuBytes);
        }
        peak.heapBytes = allocatedBytes().value_or(0);
        return peak;
    }

    host::Courtyard scene;
    host::Geometry geometry{scene};
    std::optional<host::Rig> rig{std::in_place, countingGl, scene, geometry.callbacks()};

private:
    Random random_{1};
    std::vector<LightId> passing_;
    int frame_ = 0;
};

TEST_F(Soak, TenThousandFramesOfChangingLightsLeaveMemoryAndObjectsFlat) {
    while (scene.lights.size() > scene.shadowed.size()) {
        scene.lights.remove(scene.lights.ids().back());
    }
    const host::Renderer renderer(geometry, rig->lighting, 64);
    rig->bounce.setBudget({.captures = 1, .relights = 1});
    const gl::ShadowOptions usual = rig->shadows.options();
    gl::ShadowOptions small = usual;
    small.atlasSize = 256;
    rig->shadows.setOptions(small);

    const Peak early = run(renderer, 2000);
    const Peak late = run(renderer, 8000);
    std::cout << "objects " << early.objects << " -> " << late.objects << ", GPU bytes "
              << early.gpuBytes << " -> " << late.gpuBytes << ", heap bytes " << early.heapBytes
              << " -> " << late.heapBytes << '\n';
    EXPECT_GT(early.objects, 10);
    EXPECT_EQ(early.heapBytes > 0, allocatedBytes().has_value());
    EXPECT_LE(late.objects, early.objects);
    EXPECT_LE(late.gpuBytes, early.gpuBytes);
    // Losing the smallest block that malloc gives, once a frame, would be four times this.
    EXPECT_LE(late.heapBytes, early.heapBytes + 64'000);

    rig->shadows.setOptions(usual);
    const View view = scene.view(64);
    renderer.draw(*rig, scene, view, host::Path::Forward);
    const host::Verdict verdict =
        judge(renderer.read(), host::Path::Forward, scene, view, host::Snapshots(*rig));
    EXPECT_TRUE(verdict.passed()) << verdict;

    rig.reset();
    EXPECT_EQ(liveObjects, 0);
}

} // namespace
} // namespace chiaro::test
