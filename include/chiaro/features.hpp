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
    bool plainLights = false; ///< As in `gl::Options`.
    bool shadows = false;
    bool sky = false;
    bool bounce = false;

    constexpr bool operator==(const Features&) const = default;
};

namespace detail {

/// The name of scene.glsl's uniform block, by which `attach` knows a program's features.
[[nodiscard]] inline std::string sceneBlockName(const Features& features) {
    const int number = (features.shadows ? 1 : 0) + (features.sky ? 2 : 0) +
                       (features.bounce ? 4 : 0) + (features.plainLights ? 8 : 0);
    return std::string("ChiaroScene").append(std::to_string(number));
}

} // namespace detail

/// The `#define` lines that select these features, for use with another includer.
[[nodiscard]] inline std::string defines(const Features& features) {
    std::string lines;
    if (features.models != ModelSet{}) {
        lines += "#define CHIARO_MODELS " + std::to_string(features.models.bits()) + "\n";
    }
    lines += features.plainLights ? "#define CHIARO_PLAIN_LIGHTS\n" : "";
    lines += features.shadows ? "#define CHIARO_SHADOWS\n" : "";
    lines += features.sky ? "#define CHIARO_SKY\n" : "";
    lines += features.bounce ? "#define CHIARO_BOUNCE\n" : "";
    if (const std::string name = detail::sceneBlockName(features);
        name != detail::sceneBlockName({})) {
        lines += "#define CHIARO_SCENE_BLOCK " + name + "\n";
    }
    return lines;
}

} // namespace chiaro
