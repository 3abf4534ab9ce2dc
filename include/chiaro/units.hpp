#pragma once

// Photometric units for `Model::Pbr` in a scene of metres. A light's intensity is in candela, or
// lux if it is directional; as in glTF, its colour is a filter in front of that.

#include <chiaro/arrival.hpp>
#include <chiaro/validate.hpp>

#include <algorithm>
#include <numbers>

namespace chiaro {

/// The steradians that a light fills, each counted by its cone factor.
[[nodiscard]] inline float solidAngle(const PointLight& /*light*/) {
    return 4 * std::numbers::pi_v<float>;
}

[[nodiscard]] inline float solidAngle(const SpotLight& light) {
    detail::Glsl::ChiaroCone ramp = detail::Glsl{}.chiaro_cone(light);
    const double power = ramp.exponent + 1.0;
    const double edgeCosine = (std::max)(1 - ramp.edge / 2.0, ramp.exponent > 0 ? 0.0 : -1.0);
    ramp.exponent = 0;

    // Even steps in cosine^power take up the exponent exactly, and leave the ramp to be averaged.
    constexpr int steps = 256;
    const double step = (1 - std::pow(edgeCosine, power)) / steps;
    double sum = 0;
    for (int i = 0; i < steps; ++i) {
        const double cosine = std::pow(1 - (i + 0.5) * step, 1 / power);
        sum += detail::Glsl{}.chiaro_coneFactor(ramp, static_cast<float>(2 - 2 * cosine));
    }
    return static_cast<float>(2 * std::numbers::pi * sum * step / power);
}

/// A point or spot light.
template <class T>
concept PlacedLight = LightType<T> && !std::is_same_v<T, DirectionalLight>;

/// The flux that a light sends out.
template <PlacedLight L>
[[nodiscard]] float lumens(const L& light) {
    return light.intensity * solidAngle(light);
}

/// The intensity at which a light sends out this flux. A narrower cone is brighter.
template <PlacedLight L>
[[nodiscard]] float candelaForLumens(const L& light, float flux) {
    return flux / solidAngle(light);
}

/// The illuminance of a surface at this position that faces the light.
template <LightType L>
[[nodiscard]] float lux(const L& light, Vec3 position) {
    const Arrival arrival = arrive(light, position);
    return light.intensity * arrival.falloff * arrival.cone;
}

/// The intensity that gives this illuminance at a distance, under the default attenuation.
[[nodiscard]] constexpr float candelaForLux(float illuminance, float distance) {
    return illuminance * distance * distance;
}

/// The distance past which no term of a light is stronger than `threshold`: a value for its
/// `range`. It is `unlimited` if the light never gets that weak.
template <PlacedLight L>
[[nodiscard]] float usefulRange(const L& light, float threshold) {
    detail::Checker check("usefulRange");
    check.within("threshold", threshold, 1e-12f, limits::brightness);
    detail::failOn(check.fault());

    // The positive root of linear d + quadratic d^2 = rest, in the form that does not cancel.
    const Vec3 peak = detail::strongestTerm(light);
    const double rest =
        double{(std::max)({peak.x, peak.y, peak.z})} / threshold - light.attenuation.x;
    if (rest <= 0) {
        return 0;
    }
    const double linear = light.attenuation.y;
    const double divisor = linear + std::sqrt(linear * linear + 4 * rest * light.attenuation.z);
    return 2 * rest < divisor * unlimited ? static_cast<float>(2 * rest / divisor) : unlimited;
}

/// The brightness that the eye sees in a linear Rec. 709 colour.
[[nodiscard]] inline float luminance(Vec3 color) {
    return glm::dot(color, Vec3(0.2126f, 0.7152f, 0.0722f));
}

/// The linear colour of a black body at 1,000 to 15,000 kelvin. Its luminance is 1, so it changes
/// no light's lumens.
[[nodiscard]] inline Vec3 colorOfTemperature(float kelvin) {
    detail::Checker check("colorOfTemperature");
    check.within("kelvin", kelvin, 1000, 15000);
    detail::failOn(check.fault());

    // Krystek's 1985 fit to the Planckian locus, in CIE 1960 coordinates.
    const Vec3 powers(1, kelvin, kelvin * kelvin);
    const float u = glm::dot(powers, Vec3(0.860117757f, 1.54118254e-4f, 1.28641212e-7f)) /
                    glm::dot(powers, Vec3(1, 8.42420235e-4f, 7.08145163e-7f));
    const float v = glm::dot(powers, Vec3(0.317398726f, 4.22806245e-5f, 4.20481691e-8f)) /
                    glm::dot(powers, Vec3(1, -2.89741816e-5f, 1.61456053e-7f));
    const Vec3 xyz(3 * u, 2 * v, 4 - u - 10 * v);
    const Mat3 xyzToRec709(Vec3(3.2406f, -0.9689f, 0.0557f), Vec3(-1.5372f, 1.8758f, -0.2040f),
                           Vec3(-0.4986f, 0.0415f, 1.0570f));
    const Vec3 color = (glm::max)(xyzToRec709 * xyz, Vec3(0)); // embers lie outside the gamut
    return color / luminance(color);
}

} // namespace chiaro
