#pragma once

// Describes where C++ puts the members of a buffer type, in GLSL's terms.

#include <chiaro/arrival.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

namespace chiaro::detail {

struct Field {
    std::string name{};
    std::string type{}; ///< As GLSL spells it; empty for a struct.
    std::size_t offset = 0;
    std::size_t size = 0;       ///< Of one element, so also an array's stride.
    std::size_t count = 0;      ///< 0 unless it is an array.
    std::size_t columnSize = 0; ///< 0 unless it is a matrix.
    std::vector<Field> members{};
};

/// Takes both kinds of array apart; any other type is its own element.
template <class T>
struct ArrayTraits {
    using Element = std::remove_extent_t<T>;
    static constexpr std::size_t count = std::extent_v<T>;
};

template <class T, std::size_t N>
struct ArrayTraits<std::array<T, N>> : ArrayTraits<T[N]> {};

template <class T>
using ElementOf = typename ArrayTraits<T>::Element;

template <class T>
[[nodiscard]] Field fieldOfType();

/// `element` describes the member's type, or its elements' if it is an array.
template <class Owner, class T>
[[nodiscard]] Field field(const std::string& name, T Owner::*member,
                          Field element = fieldOfType<ElementOf<T>>()) {
    const auto owner = std::make_unique<Owner>(); // a block may be too large for the stack
    element.name = name;
    element.offset =
        static_cast<std::size_t>(reinterpret_cast<const std::byte*>(&(*owner.*member)) -
                                 reinterpret_cast<const std::byte*>(owner.get()));
    element.size = sizeof(ElementOf<T>);
    element.count = ArrayTraits<T>::count;
    return element;
}

template <class L>
[[nodiscard]] std::vector<Field> lightFields() {
    std::vector<Field> fields{field("color", &L::color), field("intensity", &L::intensity),
                              field("ambient", &L::ambient), field("diffuse", &L::diffuse),
                              field("specular", &L::specular)};
    if constexpr (!std::is_same_v<L, PointLight>) {
        fields.push_back(field("direction", &L::direction));
    }
    if constexpr (!std::is_same_v<L, DirectionalLight>) {
        fields.insert(fields.end(),
                      {field("position", &L::position), field("range", &L::range),
                       field("attenuation", &L::attenuation), field("fade", &L::fade)});
    }
    if constexpr (std::is_same_v<L, SpotLight>) {
        fields.insert(fields.end(), {field("cutoff", &L::cutoff), field("penumbra", &L::penumbra),
                                     field("exponent", &L::exponent)});
    }
    return fields;
}

template <class M>
[[nodiscard]] std::vector<Field> materialFields() {
#define CHIARO_DESCRIBE(Type, name, value, least, most) field(#name, &M::name),
    return {CHIARO_MATERIAL_FIELDS(CHIARO_DESCRIBE)};
#undef CHIARO_DESCRIBE
}

template <class T>
Field fieldOfType() {
    if constexpr (LightType<T>) {
        return {.members = lightFields<T>()};
    } else if constexpr (std::is_same_v<T, Material>) {
        return {.members = materialFields<T>()};
    } else if constexpr (std::is_enum_v<T>) {
        return fieldOfType<std::underlying_type_t<T>>();
    } else if constexpr (requires { typename T::col_type; }) {
        static_assert(std::is_same_v<typename T::value_type, float>, "use a matrix of floats");
        const std::string columns = std::to_string(T::length());
        const std::string rows = std::to_string(T::col_type::length());
        return {.type = "mat" + columns + (rows == columns ? "" : "x" + rows),
                .columnSize = sizeof(typename T::col_type)};
    } else if constexpr (requires { typename T::bool_type; }) {
        const std::string scalar = fieldOfType<typename T::value_type>().type;
        return {.type = (scalar == "float" ? "" : scalar.substr(0, 1)) + "vec" +
                        std::to_string(T::length())};
    } else {
        static_assert(std::is_arithmetic_v<T> && sizeof(T) == 4,
                      "a block holds 32-bit numbers (a GLSL bool is one), GLM's vectors and "
                      "matrices, and Chiaro's types; for a struct of yours, list its members too");
        return {.type = std::is_floating_point_v<T> ? "float"
                        : std::is_signed_v<T>       ? "int"
                                                    : "uint"};
    }
}

} // namespace chiaro::detail
