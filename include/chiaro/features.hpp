#pragma once

#include <chiaro/types.hpp>

#include <array>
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

/// What the snippets of one part read. Its texture units and its uniform binding follow those of
/// the rows before it.
struct Resources {
    bool Features::*flag; ///< Null for the lights, which are always on.
    const char* macro;
    const char* block;
    std::array<const char*, 3> samplers; ///< Null past the last.

    [[nodiscard]] constexpr bool isOn(const Features& features) const {
        return flag == nullptr || features.*flag;
    }
};

// clang-format off
/// In the order in which the parts update.
inline constexpr std::array resourceTable = std::to_array<Resources>({
    {nullptr, "", "ChiaroScene", {"chiaro_lightRows", "chiaro_cells", "chiaro_lists"}},
    {&Features::shadows, "CHIARO_SHADOWS", "ChiaroShadows",
     {"chiaro_shadowAtlas", "chiaro_shadowDepths", "chiaro_shadowRows"}},
    {&Features::sky, "CHIARO_SKY", "ChiaroSky", {"chiaro_skyAtlas"}},
    {&Features::bounce, "CHIARO_BOUNCE", "ChiaroBounce", {"chiaro_lightField"}},
});
// clang-format on

/// The name of scene.glsl's uniform block, by which `attach` knows a program's features.
[[nodiscard]] inline std::string sceneBlockName(const Features& features) {
    unsigned bits = features.plainLights ? 1 : 0;
    for (const Resources& part : resourceTable) {
        bits = 2 * bits + (part.flag != nullptr && features.*part.flag ? 1 : 0);
    }
    return std::string(resourceTable.front().block).append(std::to_string(bits));
}

} // namespace detail

/// The `#define` lines that select these features, for use with another includer.
[[nodiscard]] inline std::string defines(const Features& features) {
    std::string lines;
    if (features.models != ModelSet{}) {
        lines += "#define CHIARO_MODELS " + std::to_string(features.models.bits()) + "\n";
    }
    lines += features.plainLights ? "#define CHIARO_PLAIN_LIGHTS\n" : "";
    for (const detail::Resources& part : detail::resourceTable) {
        if (part.flag != nullptr && features.*part.flag) {
            lines.append("#define ").append(part.macro).append("\n");
        }
    }
    if (const std::string name = detail::sceneBlockName(features);
        name != detail::sceneBlockName({})) {
        lines += "#define CHIARO_SCENE_BLOCK " + name + "\n";
    }
    return lines;
}

} // namespace chiaro
