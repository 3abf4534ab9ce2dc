#pragma once

#include <chiaro/types.hpp>

#include <initializer_list>
#include <string>

namespace chiaro {

/// A choice of reflection models: `{Model::Pbr, Model::Toon}`. All of them by default.
class ModelSet {
public:
    constexpr ModelSet() = default;
    constexpr ModelSet(std::initializer_list<Model> models) : bits_(0) {
        for (const Model model : models) {
            bits_ |= bit(model);
        }
    }

    [[nodiscard]] constexpr bool contains(Model model) const { return (bits_ & bit(model)) != 0; }

    /// The value of `CHIARO_MODELS` in GLSL.
    [[nodiscard]] constexpr unsigned bits() const { return bits_; }

    constexpr bool operator==(const ModelSet&) const = default;

private:
    static constexpr unsigned bit(Model model) { return 1U << static_cast<unsigned>(model); }

    unsigned bits_ = 2 * bit(Model::Pbr) - 1;
};

/// What `expandIncludes` compiles into a shader.
struct Features {
    /// With one model, every material is shaded by it. With several, one outside the set is
    /// shaded as Lambert.
    ModelSet models{};

    constexpr bool operator==(const Features&) const = default;
};

/// The `#define` lines that select these features, for use with another includer.
[[nodiscard]] inline std::string defines(const Features& features) {
    std::string lines;
    if (features.models != ModelSet{}) {
        lines += "#define CHIARO_MODELS " + std::to_string(features.models.bits()) + "\n";
    }
    return lines;
}

} // namespace chiaro
