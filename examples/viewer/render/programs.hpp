#pragma once

#include "support/program.hpp"
#include "viewer/scene/scene.hpp"

#include <chiaro/gl/lighting.hpp>

namespace viewer {

/// What objects are drawn for. Each has its fragment shader, listed in `programs.cpp`.
enum class Pass { Depth, Lines, Lit, GBuffer, Debug, Cascades, Samples, Capture };

inline constexpr GLuint materialBinding = 0;

/// The text of a file in `shaders/`.
[[nodiscard]] std::string_view shaderText(std::string_view name);

/// The programs that draw objects, each compiled on first use with just what its material needs.
class Programs {
public:
    explicit Programs(const chiaro::gl::Lighting& lighting) : lighting_(lighting) {}

    [[nodiscard]] const support::Program& get(Pass pass, const Material& material, Shading shading,
                                              bool hardensOnContact);

private:
    struct Variant {
        Pass pass{};
        bool cutOut = false;
        unsigned maps = 0;
        Shading shading = Shading::Phong;
        chiaro::Model model{};
        bool unlit = false;
        bool doubleSided = false;
        bool transmits = false;
        bool splitsWords = false;
        bool shadows = false;
        bool hardensOnContact = false;
        bool sky = false;
        bool bounce = false;

        // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the comparison with 0 behind this
        auto operator<=>(const Variant&) const = default;
    };

    [[nodiscard]] support::Program compile(const Variant& variant) const;

    const chiaro::gl::Lighting& lighting_;
    std::map<Variant, support::Program> programs_;
};

} // namespace viewer
