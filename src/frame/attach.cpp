#include "device/state_guard.hpp"
#include "frame/resources.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace chiaro::gl::internal {
namespace {

using Name = std::array<char, 256>;

/// A sampler or uniform block of the snippets, and the unit or binding that it is to have.
struct Slot {
    std::string name;
    int number;
};

/// The registry numbers the sampler types in runs; the last but one holds 4.0's cube map arrays.
bool isSampler(GLenum type) {
    return (type >= GL_SAMPLER_1D && type <= GL_SAMPLER_2D_RECT_SHADOW) ||
           (type >= GL_SAMPLER_1D_ARRAY && type <= GL_SAMPLER_CUBE_SHADOW) ||
           (type >= GL_INT_SAMPLER_1D && type <= GL_UNSIGNED_INT_SAMPLER_BUFFER) ||
           (type >= 0x900C && type <= 0x900F) ||
           (type >= GL_SAMPLER_2D_MULTISAMPLE &&
            type <= GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY);
}

GLuint countOf(const Gl& gl, GLuint program, GLenum what) {
    GLint count = 0;
    gl.GetProgramiv(program, what, &count);
    return static_cast<GLuint>(count);
}

void requireNoClash(std::span<const Slot> ours, const std::string& name, int number,
                    const char* kind, const char* option) {
    const bool isOurs = std::ranges::find(ours, name, &Slot::name) != ours.end();
    if (!isOurs && std::ranges::find(ours, number, &Slot::number) != ours.end()) {
        detail::fail("the program's \"" + name + "\" is on " + kind + " " + std::to_string(number) +
                     ", which Lighting uses; move it, or change Options." + option);
    }
}

void checkSamplers(const Gl& gl, GLuint program, std::span<const Slot> ours) {
    for (GLuint index = 0, count = countOf(gl, program, GL_ACTIVE_UNIFORMS); index < count;
         ++index) {
        Name text{};
        GLint elements = 0;
        GLenum type = 0;
        gl.GetActiveUniform(program, index, text.size(), nullptr, &elements, &type, text.data());
        for (int element = 0; isSampler(type) && element < elements; ++element) {
            std::string name = text.data();
            if (element > 0) {
                name.erase(name.rfind('[') + 1).append(std::to_string(element)).append("]");
            }
            if (const GLint location = gl.GetUniformLocation(program, name.c_str());
                location >= 0) {
                std::array<GLint, 2> unit{}; // a bindless handle takes two
                gl.GetUniformiv(program, location, unit.data());
                requireNoClash(ours, name, unit[0], "texture unit", "firstTextureUnit");
            }
        }
    }
}

void checkBlocks(const Gl& gl, GLuint program, std::span<const Slot> ours) {
    for (GLuint index = 0, count = countOf(gl, program, GL_ACTIVE_UNIFORM_BLOCKS); index < count;
         ++index) {
        Name text{};
        gl.GetActiveUniformBlockName(program, index, text.size(), nullptr, text.data());
        const std::string name = text.data();
        if (name.starts_with(resourceTable.front().block) && name != ours.front().name) {
            detail::fail("the program was expanded with other features than this Lighting has; "
                         "expand every stage with expandIncludes(source, lighting.features())");
        }
        GLint binding = 0;
        gl.GetActiveUniformBlockiv(program, index, GL_UNIFORM_BLOCK_BINDING, &binding);
        requireNoClash(ours, name, binding, "uniform binding", "firstUniformBinding");
    }
}

} // namespace

void attach(const Gl& gl, const Options& options, const Features& features, GLuint program) {
    std::vector<Slot> blocks;
    std::vector<Slot> samplers;
    for (std::size_t row = 0; row < resourceTable.size(); ++row) {
        if (const detail::Resources& part = resourceTable[row]; part.isOn(features)) {
            blocks.push_back({row == 0 ? detail::sceneBlockName(features) : part.block,
                              options.firstUniformBinding + static_cast<int>(row)});
            for (int i = 0; i < firstUnitOf(row + 1) - firstUnitOf(row); ++i) {
                samplers.push_back({part.samplers.at(static_cast<std::size_t>(i)),
                                    options.firstTextureUnit + firstUnitOf(row) + i});
            }
        }
    }
    requireLinked(gl, program);
    checkBlocks(gl, program, blocks);
    checkSamplers(gl, program, samplers);

    for (const Slot& block : blocks) {
        const GLuint index = gl.GetUniformBlockIndex(program, block.name.c_str());
        if (index != GL_INVALID_INDEX) {
            gl.UniformBlockBinding(program, index, static_cast<GLuint>(block.number));
        }
    }
    const auto kept = keepProgram(gl);
    gl.UseProgram(program);
    for (const Slot& sampler : samplers) {
        gl.Uniform1i(gl.GetUniformLocation(program, sampler.name.c_str()), sampler.number);
    }
}

} // namespace chiaro::gl::internal
