#include "benchmarks/lights/method.hpp"

#include "support/headless.hpp"
#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>

namespace bench {
namespace {

const char* const wholeScene = R"(
ChiaroRadiance shade(ChiaroSurface surface) { return chiaro_shadeScene(material, surface); })";

const char* const cursorLoop = R"(
ChiaroRadiance shade(ChiaroSurface surface) {
    ChiaroRadiance sum = chiaro_radiance();
    ChiaroLightCursor light = chiaro_lightsFacing(surface.position, surface.normal);
    while (chiaro_nextLight(light)) {
        sum = chiaro_accumulate(sum, light.arrival, light.visibility,
                                chiaro_respond(material, surface, light.arrival));
    }
    return chiaro_tint(material, sum);
})";

const char* const visits = R"(
int visits() { return chiaro_lightCount(chiaro_lightsFacing(position, normalize(normal))); })";

class Library final : public Method {
public:
    Library(const chiaro::gl::Options& options, bool withDepth, std::string shade)
        : Method(options, shade.append(visits)), withDepth_(withDepth) {}

    void cull(const Shot& shot) override {
        lighting().update(shot.lights, shot.stage.view(), {withDepth_ ? shot.stage.depth() : 0});
    }

    [[nodiscard]] bool uploads() const override { return true; }

private:
    bool withDepth_;
};

support::Program programOf(const chiaro::gl::Lighting& lighting, const std::string& glsl,
                           const char* color) {
    support::Program program =
        Stage::program(std::string("#include \"chiaro/scene.glsl\"\n").append(glsl) +
                           "\nvoid main() { color = vec4(" + color + ", 1); }",
                       lighting.features(), 430);
    lighting.attach(program);
    return program;
}

} // namespace

ExactLists::ExactLists(const chiaro::LightSet& lights, std::span<const chiaro::Surface> pixels,
                       glm::ivec2 size) {
    const glm::ivec2 count = (size + tileSize - 1) / tileSize;
    tiles.resize(static_cast<std::size_t>(count.x) * count.y);
    const chiaro::LightGrid grid(lights, pixels);

    std::atomic<std::size_t> total = 0;
    support::inParallel(static_cast<std::size_t>(count.y), [&](std::size_t row) {
        std::size_t sum = 0;
        const int firstY = static_cast<int>(row) * tileSize;
        for (int y = firstY; y < std::min(firstY + tileSize, size.y); ++y) {
            for (int x = 0; x < size.x; ++x) {
                const chiaro::Surface& pixel = pixels[static_cast<std::size_t>(y) * size.x + x];
                std::vector<int>& tile = tiles[y / tileSize * count.x + x / tileSize];
                grid.forEachLight(pixel.position,
                                  [&](std::size_t index, const chiaro::Arrival& arrival) {
                                      if (glm::dot(arrival.toLight, pixel.normal) > 0) {
                                          ++sum;
                                          if (std::ranges::find(tile, index) == tile.end()) {
                                              tile.push_back(static_cast<int>(index));
                                          }
                                      }
                                  });
            }
        }
        total += sum;
    });
    contributions = static_cast<double>(total);
    std::ranges::for_each(tiles, std::ranges::sort);
}

Method::Method(const chiaro::gl::Options& options, const std::string& glsl)
    : lighting_(support::HeadlessContext::getProcAddress, options),
      shading_(programOf(lighting_, glsl,
                         "chiaro_color(material, shade(chiaro_surface(position, normal)))")),
      counting_(programOf(lighting_, glsl, "vec3(visits())")) {}

std::unique_ptr<Method> makeLibrary(const chiaro::gl::Options& options, bool withDepth) {
    return std::make_unique<Library>(options, withDepth, wholeScene);
}

std::unique_ptr<Method> makeCursorLoop() {
    return std::make_unique<Library>(optionsFor(chiaro::gl::Culling::Compute), true, cursorLoop);
}

} // namespace bench
