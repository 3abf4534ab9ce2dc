#include "support/gpu/kernel.hpp"

#include "support/target.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

namespace chiaro::test {
namespace {

/// The largest uniform block that every driver takes. One of them fills a row of pixels.
constexpr std::size_t blockSize = 16384;

std::string fragmentShader(std::string_view glsl, std::size_t inputsPerRow) {
    return "#version 330 core\nvec4 result[4];\n" + std::string(glsl) +
           "\nlayout(std140) uniform Inputs { Input inputs[" + std::to_string(inputsPerRow) +
           R"(]; };
        layout(location = 0) out vec4 outputs[4];
        void main() {
            result = vec4[4](vec4(0), vec4(0), vec4(0), vec4(0));
            run(inputs[int(gl_FragCoord.x)]);
            outputs = result;
        })";
}

} // namespace

const std::string_view fullScreenVertexShader = R"(#version 330 core
    void main() {
        gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
    })";

void drawFullScreen(GLuint program) {
    const support::BlankVertices noAttributes;
    glBindVertexArray(noAttributes);
    glUseProgram(program);
    glValidateProgram(program);
    GLint isValid = GL_FALSE;
    glGetProgramiv(program, GL_VALIDATE_STATUS, &isValid);
    EXPECT_EQ(isValid, GL_TRUE) << "glValidateProgram rejects the program";
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

UntypedKernel::UntypedKernel(std::string_view glsl, std::size_t inputSize, const Features& features)
    : inputSize_(inputSize),
      program_(fullScreenVertexShader, fragmentShader(glsl, blockSize / inputSize), features) {}

std::vector<Result> UntypedKernel::runBytes(std::span<const std::byte> inputs) const {
    std::vector<Result> results(inputs.size() / inputSize_);
    const std::size_t width = blockSize / inputSize_;
    const support::Target target({width, (results.size() + width - 1) / width},
                                 std::vector<GLenum>(std::tuple_size_v<Result>, GL_RGBA32F));
    const support::Buffer block;
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, block);
    for (int row = 0; !inputs.empty(); ++row) {
        const std::size_t size = std::min(inputs.size(), width * inputSize_);
        glBufferData(GL_UNIFORM_BUFFER, blockSize, nullptr, GL_STREAM_DRAW);
        glBufferSubData(GL_UNIFORM_BUFFER, 0, static_cast<GLsizeiptr>(size), inputs.data());
        glViewport(0, row, static_cast<GLsizei>(size / inputSize_), 1);
        drawFullScreen(program_);
        inputs = inputs.subspan(size);
    }
    for (std::size_t slot = 0; slot < std::tuple_size_v<Result>; ++slot) {
        const std::vector<glm::vec4> pixels = target.read(static_cast<int>(slot));
        for (std::size_t i = 0; i < results.size(); ++i) {
            results[i][slot] = pixels[i];
        }
    }
    return results;
}

} // namespace chiaro::test
