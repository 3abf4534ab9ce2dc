#include "support/cases.hpp"

#include <chiaro/validate.hpp>

#include <limits>
#include <numbers>

namespace chiaro::test {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float tiny = std::numeric_limits<float>::denorm_min();
constexpr float infinity = std::numeric_limits<float>::infinity();

template <class L>
constexpr bool isPlaced = !std::is_same_v<L, DirectionalLight>;

/// Lights that the origin sees in this direction.
template <class L>
std::vector<L> edgeLights(Vec3 toLight) {
    if constexpr (std::is_same_v<L, DirectionalLight>) {
        return {{.direction = -toLight, .ambient = Vec3(0.5f)},
                {.direction = toLight * -0x1p90f},
                {.direction = toLight * -0x1p-90f, .intensity = 0}};
    } else {
        const Vec3 position = 2.f * toLight;
        std::vector<L> lights{{.position = position, .ambient = Vec3(0.5f)},
                              {.position = Vec3(0), .ambient = Vec3(0.5f)},
                              {.position = position, .range = infinity, .attenuation = {0, 1, 0}},
                              {.position = position, .range = 0},
                              {.position = position, .range = 3, .fade = Fade::Gltf},
                              {.position = position, .range = 2.001f, .fade = Fade::Hard},
                              {.position = position, .range = 1.999f, .fade = Fade::Hard}};
        if constexpr (std::is_same_v<L, SpotLight>) {
            for (const float cutoff : {0.f, 2e-4f, 0.02f, pi / 2, pi}) {
                lights.push_back({.position = position, .cutoff = cutoff, .penumbra = 1});
                lights.push_back({.position = position, .cutoff = cutoff, .exponent = 128});
            }
            for (L& spot : lights) {
                spot.direction = -toLight;
            }
            lights.push_back({.position = position, .direction = toLight, .cutoff = pi});
            lights.push_back({.position = position, .direction = toLight, .cutoff = 3});
        }
        return lights;
    }
}

Vec3 extremeDirection(Random& random) {
    return random.oneOf({Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(1, 0, 0), Vec3(-1, 0, 0),
                         Vec3(1, 0, 1e-5f), Vec3(-1, 0, 1e-3f), Vec3(1, 0, 1e-30f),
                         random.direction()});
}

Vec3 extremePosition(Random& random) {
    const Vec3 direction = extremeDirection(random);
    return random.oneOf({direction * tiny, direction * 1e-19f, direction * 1e-7f, direction,
                         glm::sign(direction) * limits::coordinate});
}

template <class L>
L extremeLight(Random& random) {
    const float peak = random.oneOf({0.f, tiny, limits::brightness, limits::brightness});
    L light = random.oneOf(
        {L{.color = Vec3(peak), .ambient = Vec3(1)}, L{.intensity = peak, .ambient = Vec3(1)},
         L{.ambient = Vec3(peak), .diffuse = Vec3(peak), .specular = Vec3(peak)}});
    if constexpr (!std::is_same_v<L, PointLight>) {
        light.direction = extremeDirection(random);
        light.direction *= random.oneOf({2e-30f, 1.f, 1e30f});
    }
    if constexpr (isPlaced<L>) {
        light.position = extremePosition(random);
        light.range = random.oneOf({0.f, tiny, 1.f, 1e19f, unlimited, infinity});
        light.attenuation = random.oneOf({Vec3(tiny, 0, 0), Vec3(0, tiny, 0), Vec3(0, 0, tiny),
                                          Vec3(0, 0, 1), Vec3(limits::attenuation)});
        light.fade = random.oneOf({Fade::Smooth, Fade::Gltf, Fade::Hard});
    }
    if constexpr (std::is_same_v<L, SpotLight>) {
        light.cutoff = random.oneOf({0.f, tiny, 1e-6f, pi / 2, 3.14159f, pi});
        light.penumbra = random.oneOf({0.f, 1e-7f, 1.f});
        light.exponent = random.oneOf({0.f, tiny, limits::exponent});
    }
    return light;
}

Material extremeMaterial(Random& random, Model model) {
    const auto color = [&] { return Vec3(random.oneOf({0.f, limits::reflectance})); };
    return {.model = model,
            .shininess = random.oneOf({0.f, tiny, limits::exponent}),
            .metallic = random.oneOf({0.f, 1.f}),
            .roughness = random.oneOf({0.f, 1.f}),
            .diffuse = color(),
            .specular = color(),
            .ambient = color(),
            .emission = Vec3(limits::brightness),
            .threshold = random.oneOf({-1.f, 0.f, 1.f}),
            .softness = random.oneOf({0.f, tiny, 2.f}),
            .bands = random.oneOf({1, limits::bands}),
            .formShadow = color(),
            .castShadow = color(),
            .rim = color(),
            .rimWidth = random.oneOf({0.f, 1.f}),
            .occlusion = random.oneOf({0.f, 1.f}),
            .transmission = color(),
            .transmissionDepth = random.oneOf({1e-9f, limits::coordinate})};
}

} // namespace

template <class L>
std::vector<ShadingCase<L>> seededCases(Model model, int count) {
    Random random(static_cast<std::uint32_t>(model));
    std::vector<ShadingCase<L>> cases(static_cast<std::size_t>(count));
    for (ShadingCase<L>& one : cases) {
        const Surface surface = random.surface();
        one = {random.light<L>(), random.material(model), surface.position, surface.normal,
               surface.toEye};
    }
    return cases;
}

template <class L>
std::vector<ShadingCase<L>> edgeCases(Model model) {
    const std::array directions{
        Vec3(0, 0, 1),        Vec3(0, 0, -1),        Vec3(1, 0, 0),
        Vec3(-1, 0, 0),       Vec3(0.8f, 0, 0.6f),   Vec3(-0.8f, 0, 0.6f),
        Vec3(0.8f, 0, -0.6f), Vec3(-0.8f, 0, -0.6f), Vec3(0, 0, 1 + 0x1p-23f)};
    const std::array<Material, 3> materials{
        {{.model = model, .shininess = 0, .roughness = 0, .specular = Vec3(1), .softness = 0},
         {.model = model, .shininess = 1, .metallic = 1, .roughness = 1, .specular = Vec3(1)},
         {.model = model, .shininess = 1e4f, .specular = Vec3(1), .bands = 3, .rim = Vec3(1)}}};
    std::vector<ShadingCase<L>> cases;
    for (const Vec3 toLight : directions) {
        for (const L& light : edgeLights<L>(toLight)) {
            for (const Vec3 toEye : directions) {
                for (const Material& material : materials) {
                    cases.push_back({.light = light, .material = material, .toEye = toEye});
                }
            }
        }
    }
    return cases;
}

template <class L>
std::vector<ShadingCase<L>> extremeCases(Model model, int count) {
    Random random(static_cast<std::uint32_t>(model));
    std::vector<ShadingCase<L>> cases(static_cast<std::size_t>(count));
    for (ShadingCase<L>& one : cases) {
        one = {extremeLight<L>(random), extremeMaterial(random, model),
               random.oneOf({Vec3(0), extremePosition(random)}), extremeDirection(random),
               extremeDirection(random)};
    }
    return cases;
}

template std::vector<ShadingCase<DirectionalLight>> seededCases(Model, int);
template std::vector<ShadingCase<PointLight>> seededCases(Model, int);
template std::vector<ShadingCase<SpotLight>> seededCases(Model, int);
template std::vector<ShadingCase<DirectionalLight>> edgeCases(Model);
template std::vector<ShadingCase<PointLight>> edgeCases(Model);
template std::vector<ShadingCase<SpotLight>> edgeCases(Model);
template std::vector<ShadingCase<DirectionalLight>> extremeCases(Model, int);
template std::vector<ShadingCase<PointLight>> extremeCases(Model, int);
template std::vector<ShadingCase<SpotLight>> extremeCases(Model, int);

} // namespace chiaro::test
