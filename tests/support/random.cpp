#include "support/random.hpp"

#include <cmath>
#include <numbers>

namespace chiaro::test {

float Random::uniform(float least, float most) {
    return std::lerp(least, most, static_cast<float>(engine_() >> 8U) * 0x1p-24f);
}

float Random::logUniform(float least, float most) {
    return std::exp(uniform(std::log(least), std::log(most)));
}

int Random::integer(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<std::uint32_t>(most - least + 1));
}

Vec3 Random::vector(float least, float most) {
    return {uniform(least, most), uniform(least, most), uniform(least, most)};
}

Vec3 Random::direction() {
    const float z = uniform(-1, 1);
    const float azimuth = uniform(0, 2 * std::numbers::pi_v<float>);
    const float radius = std::sqrt(1 - z * z);
    return {radius * std::cos(azimuth), radius * std::sin(azimuth), z};
}

template <class L>
L Random::coloredLight() {
    return {.color = vector(),
            .intensity = logUniform(0.1f, 10),
            .ambient = vector(0, 0.3f),
            .diffuse = vector(),
            .specular = vector()};
}

template <class L>
L Random::placedLight() {
    L light = coloredLight<L>();
    light.position = vector(-5, 5);
    light.range = oneOf({unlimited, uniform(1, 30), uniform(10, 30)});
    light.attenuation = oneOf({Vec3(0, 0, 1), Vec3(1, 0, 0), vector(0.01f, 1)});
    light.fade = oneOf({Fade::Smooth, Fade::Gltf, Fade::Hard});
    return light;
}

template <>
DirectionalLight Random::light() {
    auto sun = coloredLight<DirectionalLight>();
    sun.direction = direction();
    sun.direction *= logUniform(0.01f, 100);
    return sun;
}

template <>
PointLight Random::light() {
    return placedLight<PointLight>();
}

template <>
SpotLight Random::light() {
    auto spot = placedLight<SpotLight>();
    spot.direction = light<DirectionalLight>().direction;
    spot.cutoff = uniform(0.3f, std::numbers::pi_v<float>);
    spot.penumbra = oneOf({0.f, uniform(0.1f, 1)});
    spot.exponent = oneOf({0.f, logUniform(0.5f, 16)});
    return spot;
}

Material Random::material(Model model) {
    return {.model = model,
            .shininess = logUniform(1, 1000),
            .metallic = oneOf({0.f, 1.f, uniform()}),
            .roughness = uniform(),
            .diffuse = vector(),
            .alpha = uniform(),
            .specular = vector(),
            .ambient = vector(),
            .emission = vector(0, 0.1f),
            .threshold = uniform(-0.2f, 0.7f),
            .softness = uniform(0.01f, 0.2f),
            .bands = integer(1, 4),
            .formShadow = vector(0, 0.3f),
            .castShadow = vector(0, 0.3f),
            .rim = vector(),
            .rimWidth = uniform(0, 0.5f)};
}

Surface Random::surface() {
    return {.position = vector(-5, 5), .normal = direction(), .toEye = direction()};
}

} // namespace chiaro::test
