#pragma once

#include <chiaro/error.hpp>
#include <chiaro/types.hpp>

#include <array>
#include <bit>
#include <optional>
#include <type_traits>

namespace chiaro {

/// Bounds on valid input. Within them no light gives NaN or infinity, on the CPU or the GPU.
namespace limits {
inline constexpr float coordinate = 1e9f;   ///< Either sign.
inline constexpr float brightness = 1e12f;  ///< Colour times intensity times a term; emission.
inline constexpr float reflectance = 1e3f;  ///< A material's other colours.
inline constexpr float exponent = 1e6f;     ///< Shininess and a spot's exponent.
inline constexpr float attenuation = 1e12f; ///< Each coefficient.
inline constexpr int bands = 256;
} // namespace limits

namespace detail {

/// By its bits, because a host's -ffast-math removes ordinary tests for NaN.
[[nodiscard]] inline bool isNan(float value) {
    return (std::bit_cast<std::uint32_t>(value) & 0x7fffffffU) > 0x7f800000U;
}

[[nodiscard]] inline bool isWithin(float value, float least, float most) {
    return !isNan(value) && value >= least && value <= most;
}

[[nodiscard]] inline bool isWithin(Vec3 value, float least, float most) {
    return isWithin(value.x, least, most) && isWithin(value.y, least, most) &&
           isWithin(value.z, least, most);
}

[[nodiscard]] inline std::string describe(float value) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%g", static_cast<double>(value));
    return text.data();
}

[[nodiscard]] inline std::string describe(Vec3 value) {
    return '(' + describe(value.x) + ", " + describe(value.y) + ", " + describe(value.z) + ')';
}

/// In each channel, with colour and intensity applied.
template <class L>
[[nodiscard]] Vec3 strongestTerm(const L& light) {
    return light.color * light.intensity *
           (glm::max)(light.ambient, (glm::max)(light.diffuse, light.specular));
}

/// Checks the fields of one object and keeps the first fault.
class Checker {
public:
    explicit Checker(const char* type) : type_(type) {}

    template <class T>
    void require(bool holds, const char* field, T value, const char* fix) {
        if (!holds) {
            report(field, describe(value), fix);
        }
    }

    template <class T>
    void within(const char* field, T value, float least, float most, const char* unit = "") {
        if (!isWithin(value, least, most)) {
            reportBounds(field, describe(value), least, most, unit);
        }
    }

    template <class Enum>
    void oneOf(const char* field, Enum value, Enum last) {
        require(value >= Enum{} && value <= last, field, static_cast<float>(value),
                "use one of its enum's named values");
    }

    /// A field of any type, within its bounds.
    template <class T, class Most>
    void field(const char* name, T value, float least, Most most) {
        if constexpr (std::is_enum_v<T>) {
            oneOf(name, value, most);
        } else {
            using Floats = std::conditional_t<std::is_integral_v<T>, float, T>;
            within(name, static_cast<Floats>(value), least, static_cast<float>(most));
        }
    }

    void position(Vec3 value) {
        within("position", value, -limits::coordinate, limits::coordinate);
    }

    void direction(Vec3 value) {
        within("direction", value, -1e30f, 1e30f);
        require(!isWithin(value, -1e-30f, 1e-30f), "direction", value,
                "give the way the light travels, at any length but zero");
    }

    template <class L>
    void colors(const L& light) {
        within("color", light.color, 0, limits::brightness);
        within("intensity", light.intensity, 0, limits::brightness);
        within("ambient", light.ambient, 0, limits::brightness);
        within("diffuse", light.diffuse, 0, limits::brightness);
        within("specular", light.specular, 0, limits::brightness);
        within("intensity times color and term", strongestTerm(light), 0, limits::brightness);
    }

    template <class L>
    void falloff(const L& light) {
        require(!isNan(light.range) && light.range >= 0, "range", light.range,
                "use a distance of 0 or more, or chiaro::unlimited");
        within("attenuation", light.attenuation, 0, limits::attenuation);
        require(light.attenuation != Vec3(0), "attenuation", light.attenuation,
                "use (1, 0, 0) for a light that does not weaken with distance");
        oneOf("fade", light.fade, Fade::Hard);
    }

    [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

private:
    void reportBounds(const char* field, const std::string& value, float least, float most,
                      const char* unit) {
        report(field, value, "keep it from " + describe(least) + " to " + describe(most) + unit);
    }

    void report(const char* field, const std::string& value, const std::string& fix) {
        if (!fault_) {
            fault_.emplace(std::string(type_) + "." + field + " is " + value + "; " + fix);
        }
    }

    const char* type_;
    std::optional<Error> fault_;
};

inline void failOn(const std::optional<Error>& fault) {
    if (fault) {
        fail(fault->what());
    }
}

} // namespace detail

/// The first fault in a light or material, if it has one.
[[nodiscard]] inline std::optional<Error> validate(const DirectionalLight& light) {
    detail::Checker check("DirectionalLight");
    check.direction(light.direction);
    check.colors(light);
    return check.fault();
}

[[nodiscard]] inline std::optional<Error> validate(const PointLight& light) {
    detail::Checker check("PointLight");
    check.position(light.position);
    check.colors(light);
    check.falloff(light);
    return check.fault();
}

[[nodiscard]] inline std::optional<Error> validate(const SpotLight& light) {
    detail::Checker check("SpotLight");
    check.position(light.position);
    check.direction(light.direction);
    check.within("cutoff", light.cutoff, 0, 3.141593f, " (a half-angle in radians)");
    check.within("penumbra", light.penumbra, 0, 1);
    check.within("exponent", light.exponent, 0, limits::exponent);
    check.colors(light);
    check.falloff(light);
    return check.fault();
}

[[nodiscard]] inline std::optional<Error> validate(const Material& material) {
    detail::Checker check("Material");
#define CHIARO_CHECK(Type, name, value, least, most) check.field(#name, material.name, least, most);
    CHIARO_MATERIAL_FIELDS(CHIARO_CHECK)
#undef CHIARO_CHECK
    return check.fault();
}

} // namespace chiaro
