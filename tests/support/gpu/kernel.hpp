#pragma once

#include "support/program.hpp"

#include <chiaro/vector.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace chiaro::test {

/// A vertex shader whose three vertices cover the viewport.
extern const std::string_view fullScreenVertexShader;

/// Fails the test unless the program can draw in the current state, then draws three vertices.
void drawFullScreen(GLuint program);

/// What one input left in the shader's `result` array.
using Result = std::array<Vec4, 4>;

/// The part of `Kernel` that does not depend on the input's type.
class UntypedKernel {
public:
    UntypedKernel(std::string_view glsl, std::size_t inputSize, const Features& features);

    /// To set uniforms, or to attach it to a `gl::Lighting`.
    [[nodiscard]] const support::Program& program() const { return program_; }

protected:
    [[nodiscard]] std::vector<Result> runBytes(std::span<const std::byte> inputs) const;

private:
    std::size_t inputSize_;
    support::Program program_;
};

/// Runs a fragment shader once for each input. The GLSL, with no `#version`, defines `struct Input`
/// with the std140 layout of the C++ one, and `void run(Input i)`, which fills `vec4 result[4]`.
/// Running it changes the program, framebuffer, viewport and uniform binding 0.
template <class Input>
class Kernel : public UntypedKernel {
    static_assert(sizeof(Input) % 16 == 0, "std140 rounds a struct up to 16 bytes");

public:
    explicit Kernel(std::string_view glsl, const Features& features = {})
        : UntypedKernel(glsl, sizeof(Input), features) {}

    [[nodiscard]] std::vector<Result> run(const std::vector<Input>& inputs) const {
        return runBytes(std::as_bytes(std::span(inputs)));
    }
};

} // namespace chiaro::test
